import { withCommas } from '@robotwar/core/internal/support';
import { printAndCommit, refuseOverwrites } from '@robotwar/programs/internal/system';
import { Interrupted } from '../io/errors.ts';
import { openOutput } from '../io/output.ts';
import { withProgressBar } from '../io/progress.ts';
import type { Batch, BatchOptions } from './batch.ts';
import { formatShard, rangeOfShard, saveShard, WHOLE_RUN } from './shard-file.ts';
import { playOnPool } from './worker-pool.ts';

/**
 * Plays `total` games, or one shard of them, and reports or saves the result. Ctrl-C reports early.
 * No output may overwrite the `inputs`.
 */
export async function runBatch<Local>(
  batch: Batch<Local>,
  { local, total, inputs }: { local: NoInfer<Local>; total: number; inputs: readonly string[] },
  options: BatchOptions,
): Promise<void> {
  const { kind, setup, unit, report } = batch;
  const { jobs, shard = WHOLE_RUN, out, csv, json } = options;
  refuseOverwrites(inputs, { '--out': out, '--csv': csv });
  const [outFile, csvFile] = [out, csv].map(openOutput);
  const range = rangeOfShard(shard, total);
  const wanted = range.to - range.from;
  const { tally, played, seconds } = await withProgressBar((showProgress) =>
    playOnPool(batch, { local, range, jobs }, (done) => showProgress(unit, done, wanted)),
  );
  if (batch.stop?.when(tally)) total = played;
  else if (played < wanted) {
    if (played > 0) await report(tally, { json, seconds });
    const unwritten = (out ?? csv) === undefined ? '' : ' No file was written.';
    const done = `${withCommas(played)} of ${withCommas(wanted)} ${unit}`;
    throw new Interrupted(`Interrupted after ${done}.${unwritten}`);
  }
  const result = { kind, shard, total, setup, seconds, tally };
  if (options.shard) return saveShard(outFile!, result, options);
  outFile?.write(formatShard(result));
  csvFile?.write(batch.csv!(tally));
  await printAndCommit(() => report(tally, { json, seconds }), [outFile, csvFile]);
}
