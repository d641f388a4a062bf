import { rmSync } from 'node:fs';
import { counted, UsageError } from '@robotwar/core/internal/support';
import type { ExerciseGame } from '@robotwar/exercises/internal/format';
import {
  MarkingRun,
  overridesIn,
  refuseOtherOverrides,
  refuseOutputsInside,
  type ClassListOptions,
} from '@robotwar/marking/internal/class';
import { gradescopeResults } from '@robotwar/marking/internal/gradebook';
import { buildClassReport } from '@robotwar/marking/internal/marks';
import type { TaskOptions } from '@robotwar/marking/internal/measuring';
import { OutputFolder } from '@robotwar/marking/internal/output';
import { printAndCommit, refuseOverwrites } from '@robotwar/programs/internal/system';
import { batchSeed, type BatchOptions } from '../batch/batch.ts';
import { rangeOfShard, saveShard, WHOLE_RUN } from '../batch/shard-file.ts';
import { Interrupted, withStopSignal } from '../io/errors.ts';
import { openOutput, printMessage } from '../io/output.ts';
import { withProgressBar } from '../io/progress.ts';
import { announceFolder, printMarks } from './publish.ts';

interface MarkCommandOptions extends TaskOptions, ClassListOptions, BatchOptions {
  readonly game: ExerciseGame;
  readonly exercise?: string;
  readonly allowPrograms?: boolean;
  readonly gradescope?: string;
}

async function playAndWrite(
  run: MarkingRun,
  { out, shard, gradescope, json, jobs }: MarkCommandOptions,
  signal: AbortSignal,
): Promise<void> {
  const { setup, students: total, inputs } = run;
  refuseOverwrites(inputs, { '--out': out, '--gradescope': gradescope });
  const outputs = [out, gradescope].filter((path) => path !== undefined);
  for (const output of outputs) refuseOutputsInside(inputs, output);
  if (out !== undefined && !shard) refuseOtherOverrides(out, setup.roster!);
  const folder = out === undefined || shard ? undefined : new OutputFolder(out);
  const file = openOutput(shard ? out : gradescope);
  folder?.keepSeed(setup.seed);

  const cache = shard ? `${out}.finished` : folder?.cacheFolder;
  const range = rangeOfShard(shard ?? WHOLE_RUN, total);
  const wanted = range.to - range.from;
  const began = performance.now();
  let done = 0;
  const { reused, ...results } = await withProgressBar((showProgress) =>
    run.play({
      ...{ range, jobs, cache, signal, secrets: out === undefined ? [] : [out] },
      onResult(result, scales) {
        const isWritten = folder?.writeFinished(result, scales, setup) ?? !shard;
        showProgress('students', ++done, wanted);
        // Once its replays are on the disk, they need no room in memory.
        const measured = result.measured && { ...result.measured, files: {}, worst: [] };
        return isWritten ? { ...result, measured } : result;
      },
    }),
  );

  const report = buildClassReport(setup, results);
  if (done < wanted) {
    if (done > 0) await printMarks(report, json);
    const kept = cache ? ' They are kept. Run the same command again to continue.' : '';
    const marked = `${done} of ${counted(wanted, 'student')}`;
    throw new Interrupted(`Interrupted after ${marked}, so no gradebook was written.${kept}`);
  }
  const earlier = `${counted(reused, 'hand-in was', 'hand-ins were')} played before with seed ${setup.seed}`;
  if (reused > 0) printMessage(`${earlier}, so the saved games were used.`);
  if (shard === undefined) {
    file?.write(gradescopeResults(report));
    return printAndCommit(async () => {
      await printMarks(report, json);
      folder?.writeClass(report);
      if (folder) announceFolder(folder, setup);
    }, [file]);
  }
  const seconds = (performance.now() - began) / 1000;
  const result = { kind: 'mark', shard, total, setup, seconds, tally: results } as const;
  await saveShard(file!, result, { out, json });
  rmSync(cache!, { recursive: true });
}

/** `mark` and `wumpus mark`. */
export async function markCommand(source: string, options: MarkCommandOptions): Promise<void> {
  const { out, shard, gradescope, sheet, groups } = options;
  if (gradescope !== undefined && (sheet ?? groups ?? shard) !== undefined)
    throw new UsageError('--gradescope is for one student: remove --sheet, --groups and --shard');
  if ((out ?? gradescope ?? shard) === undefined)
    throw new UsageError('give --out DIR, the folder for the marks and the feedback');
  const { overrides = out === undefined ? undefined : overridesIn(out) } = options;
  // Without `--seed`, marking into the same folder again plays the same games.
  const { seed = out === undefined || shard ? undefined : OutputFolder.seedOf(out) } = options;
  await withStopSignal(async (signal) => {
    const run = await MarkingRun.open(source, {
      ...options,
      overrides,
      seed: batchSeed({ ...options, seed }),
      isOneStudent: gradescope !== undefined,
      onWarning: (warning) => printMessage(`warning: ${warning}`),
    });
    await playAndWrite(run, options, signal).finally(() => run.close());
  });
}
