import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { counted, printable, UsageError } from '@robotwar/core/internal/support';
import type { ExerciseGame } from '@robotwar/exercises/internal/format';
import { classSetup, markClass, Marker, ResultCache } from '@robotwar/marking/internal/class';
import { gradescopeResults } from '@robotwar/marking/internal/gradebook';
import { openDownload, openSubmission, type Download } from '@robotwar/marking/internal/intake';
import { buildClassReport } from '@robotwar/marking/internal/marks';
import {
  NO_EXERCISE,
  readExercise,
  readTask,
  type TaskOptions,
} from '@robotwar/marking/internal/measuring';
import { OutputFolder } from '@robotwar/marking/internal/output';
import { STUDENTS_FOLDER } from '@robotwar/marking/internal/reports';
import { availableProtection, cacheFolder } from '@robotwar/programs/internal/process';
import {
  fingerprintOf,
  isInside,
  OutputFile,
  printAndCommit,
  refuseOverwrites,
} from '@robotwar/programs/internal/system';
import { batchSeed, type BatchOptions } from '../batch/batch-options.ts';
import { announceShard, formatShard, rangeOfShard } from '../batch/shard-file.ts';
import { Interrupted } from '../io/errors.ts';
import { ProgressBar } from '../io/progress.ts';
import { markShards, publish } from './publish.ts';

export interface MarkOptions extends TaskOptions, BatchOptions {
  readonly exercise?: string;
  readonly allowPrograms?: boolean;
  readonly gradescope?: string;
}

/** With links followed, as far as the path exists. */
function realPath(path: string): string {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync(whole) : join(realPath(dirname(whole)), basename(whole));
}

function checkOutputs(
  source: string,
  { out, shard, gradescope }: MarkOptions,
  inputs: readonly string[],
): void {
  if (shard && gradescope !== undefined)
    throw new UsageError('--gradescope is for one student, so it has no shards');
  if (out === undefined && gradescope === undefined) {
    throw new UsageError(
      shard
        ? '--shard needs --out FILE'
        : 'give --out DIR, the folder for the marks and the feedback',
    );
  }
  refuseOverwrites([source, ...inputs], { '--out': out, '--gradescope': gradescope });
  for (const output of [out, gradescope].filter((path) => path !== undefined)) {
    const holder = [source, ...inputs].find((input) => isInside(realPath(input), realPath(output)));
    if (holder !== undefined)
      throw new UsageError(
        `${output} lies in ${holder}, which must stay as it is: choose a place beside it`,
      );
  }
  if (out !== undefined && isInside(realPath(join(out, STUDENTS_FOLDER)), realPath(source))) {
    throw new UsageError(
      `the feedback would go into ${join(out, STUDENTS_FOLDER)}, where the hand-ins are: choose another --out`,
    );
  }
}

/** Without `--seed`, marking into the same folder again plays the same games. */
function seedFor(options: MarkOptions): number {
  const earlier =
    options.out === undefined || options.shard ? undefined : OutputFolder.seedOf(options.out);
  return batchSeed({ ...options, seed: options.seed ?? earlier });
}

async function markIn(
  scratch: string,
  game: ExerciseGame,
  source: string,
  options: MarkOptions,
  opened: Download[],
): Promise<void> {
  const {
    out,
    shard,
    gradescope,
    json,
    allowPrograms = false,
    jobs = availableParallelism(),
  } = options;
  const exercise = options.exercise === undefined ? NO_EXERCISE : readExercise(options.exercise);
  const read = await readTask(game, exercise, options, seedFor(options));
  const { task, baselines, baselineCode, inputs } = read;
  checkOutputs(source, options, inputs);
  const download = await (gradescope === undefined ? openDownload : openSubmission)(
    source,
    scratch,
  );
  opened.push(download);
  const setup = classSetup(read, exercise, download, allowPrograms);

  const folder = out === undefined || shard ? undefined : new OutputFolder(out);
  const filePath = shard ? out : gradescope;
  const file = filePath === undefined ? undefined : new OutputFile(filePath);
  folder?.keepSeed(task.seed);
  const protection = allowPrograms
    ? availableProtection(mkdtempSync(join(scratch, 'trial-')))
    : undefined;
  if (protection && protection !== 'bubblewrap') {
    console.error(
      "warning: bubblewrap does not work here, so students' programs can read your files and use the network.",
    );
  }
  const secrets = [source, scratch, cacheFolder(), ...inputs, ...(out === undefined ? [] : [out])];
  const { starter } = exercise;
  const cacheIn = shard ? `${out}.finished` : folder?.cacheFolder;
  const scope = fingerprintOf([setup.version, task, protection, starter]);
  const cache = cacheIn === undefined ? undefined : new ResultCache(cacheIn, scope);

  const total = download.handIns.length;
  const range = rangeOfShard(shard ?? { index: 1, count: 1 }, total);
  const wanted = range.to - range.from;
  const progress = new ProgressBar(wanted, 'students');
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = (): void => interruption.abort();
  const worker = { task, protection, secrets, starter };
  const marker = new Marker({ worker, baselines, baselineCode, jobs, scratch, cache, signal });
  const began = performance.now();
  let done = 0;
  process.on('SIGINT', interrupt);
  const results = await markClass(download, range, marker, {
    jobs,
    signal,
    onResult(result, scales) {
      folder?.writeStudent(result, scales, setup);
      progress.update(++done);
      // Once its replays are on the disk, they need no room in memory.
      const measured = result.measured && { ...result.measured, files: {}, worst: [] };
      return shard ? result : { ...result, measured };
    },
  }).finally(() => {
    progress.clear();
    process.off('SIGINT', interrupt);
  });

  const report = buildClassReport(setup, results);
  if (done < wanted) {
    if (done > 0) await publish(report, undefined, json);
    const kept = cache ? ' They are kept: the same command goes on from there.' : '';
    console.error(
      `Interrupted after ${done} of ${counted(wanted, 'student')}, so no gradebook was written.${kept}`,
    );
    throw new Interrupted();
  }
  if (marker.reused > 0) {
    console.error(
      printable(
        `${counted(marker.reused, 'hand-in was', 'hand-ins were')} played before with seed ${task.seed}, and not again.`,
      ),
    );
  }
  if (shard === undefined) {
    file?.write(gradescopeResults(report));
    return printAndCommit(() => publish(report, folder, json), [file]);
  }
  const seconds = (performance.now() - began) / 1000;
  file!.write(formatShard({ kind: markShards.name, shard, total, setup, seconds, tally: results }));
  file!.commit();
  rmSync(cacheIn!, { recursive: true });
  await announceShard(shard, out!, json);
}

/** `mark` and `wumpus mark`. */
export async function runMarking(
  game: ExerciseGame,
  source: string,
  options: MarkOptions,
): Promise<void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'robotwar-mark-')));
  const opened: Download[] = [];
  try {
    await markIn(scratch, game, source, options, opened);
  } finally {
    opened[0]?.close();
    try {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      console.error(
        printable(`warning: a program has left files in ${scratch} that cannot be removed.`),
      );
    }
  }
}
