import { availableParallelism } from 'node:os';
import { withCommas } from '@robotwar/core/internal/support';
import { OutputFile, printAndCommit, refuseOverwrites } from '@robotwar/programs/internal/system';
import { Interrupted } from '../io/errors.ts';
import { withProgressBar } from '../io/progress.ts';
import type { Batch, BatchOptions } from './batch.ts';
import { announceShard, formatShard, rangeOfShard } from './shard-file.ts';
import { playOnPool } from './worker-pool.ts';

/**
 * Plays `total` games, or one shard of them, and reports or saves the result. Ctrl-C reports early.
 * No output may overwrite the `inputs`.
 */
export async function runBatch<Local>(
  { kind, setup, unit, experiment, report, csv: csvOf, stop }: Batch<Local>,
  { local, total, inputs }: { local: NoInfer<Local>; total: number; inputs: readonly string[] },
  options: BatchOptions,
): Promise<void> {
  const { jobs = availableParallelism(), shard = { index: 1, count: 1 }, out, csv, json } = options;
  refuseOverwrites(inputs, { '--out': out, '--csv': csv });
  const outFile = out === undefined ? undefined : new OutputFile(out);
  const csvFile = csv === undefined ? undefined : new OutputFile(csv);

  const range = rangeOfShard(shard, total);
  const wanted = range.to - range.from;
  const tally = experiment.empty();
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  let played = 0;
  process.on('SIGINT', interrupt);
  const seconds = await withProgressBar((showProgress) =>
    playOnPool({ kind, setup, local }, range, {
      jobs,
      chunk: stop?.every,
      signal: interruption.signal,
      onPart(part, games) {
        experiment.add(tally, part);
        showProgress(unit, (played += games), wanted);
        if (stop?.when(tally)) interrupt();
      },
    }),
  ).finally(() => process.off('SIGINT', interrupt));

  if (stop?.when(tally)) total = played;
  else if (played < wanted) {
    if (played > 0) await report(tally, { json, seconds });
    const unwritten = (out ?? csv) === undefined ? '' : ' No file was written.';
    const done = `${withCommas(played)} of ${withCommas(wanted)} ${unit}`;
    throw new Interrupted(`Interrupted after ${done}.${unwritten}`);
  }
  outFile?.write(formatShard({ kind, shard, total, setup, seconds, tally }));
  csvFile?.write(csvOf!(tally));
  if (options.shard === undefined)
    return printAndCommit(() => report(tally, { json, seconds }), [outFile, csvFile]);
  outFile!.commit();
  await announceShard(shard, out!, json);
}
