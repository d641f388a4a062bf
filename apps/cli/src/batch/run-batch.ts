import { availableParallelism } from 'node:os';
import { UsageError, withCommas } from '@robotwar/core/internal/support';
import { OutputFile, printAndCommit, refuseOverwrites } from '@robotwar/programs/internal/system';
import { Interrupted } from '../io/errors.ts';
import { ProgressBar } from '../io/progress.ts';
import type { Batch, BatchKind } from './batch-kind.ts';
import type { BatchOptions } from './batch-options.ts';
import { announceShard, formatShard, rangeOfShard } from './shard-file.ts';
import { playOnPool } from './worker-pool.ts';

/** Plays a batch, or one shard of it, and reports or saves the result. Ctrl-C reports early. */
export async function runBatch<Setup, Local>(
  kind: BatchKind<Setup, Local>,
  batch: NoInfer<Batch<Setup, Local>>,
  options: BatchOptions,
): Promise<void> {
  const { jobs = availableParallelism(), shard = { index: 1, count: 1 }, out, csv, json } = options;
  if (options.shard && out === undefined) throw new UsageError('--shard needs --out FILE');
  if (options.shard && csv !== undefined)
    throw new UsageError('give --csv to merge, not to a shard');
  refuseOverwrites(batch.inputs, { '--out': out, '--csv': csv });
  const outFile = out === undefined ? undefined : new OutputFile(out);
  const csvFile = csv === undefined ? undefined : new OutputFile(csv);

  const { setup, local } = batch;
  const range = rangeOfShard(shard, batch.total);
  const wanted = range.to - range.from;
  const { experiment, report, csv: csvOf, stop } = kind.open(setup);
  const tally = experiment.empty();
  const progress = new ProgressBar(wanted, kind.unit);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  let played = 0;
  process.on('SIGINT', interrupt);
  const seconds = await playOnPool({ kind: kind.name, setup, local }, range, {
    jobs,
    chunk: stop?.every,
    signal: interruption.signal,
    onPart(part, games) {
      experiment.add(tally, part);
      progress.update((played += games));
      if (stop?.when(tally)) interrupt();
    },
  }).finally(() => {
    progress.clear();
    process.off('SIGINT', interrupt);
  });

  const isDecided = stop?.when(tally) ?? false;
  if (played < wanted && !isDecided) {
    const unwritten = (out ?? csv) === undefined ? '' : ' No file was written.';
    console.error(
      `Interrupted after ${withCommas(played)} of ${withCommas(wanted)} ${kind.unit}.${unwritten}`,
    );
    if (played > 0) await report(tally, { json, seconds });
    throw new Interrupted();
  }
  const total = isDecided ? played : batch.total;
  outFile?.write(formatShard({ kind: kind.name, shard, total, setup, seconds, tally }));
  csvFile?.write(csvOf!(tally));
  if (options.shard === undefined)
    return printAndCommit(() => report(tally, { json, seconds }), [outFile, csvFile]);
  outFile!.commit();
  await announceShard(shard, out!, json);
}
