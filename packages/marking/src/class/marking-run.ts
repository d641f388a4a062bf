import { mkdtempSync, realpathSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GameRange } from '@robotwar/core/internal/support';
import type { ExerciseGame, Task, TaskOptions } from '@robotwar/exercises';
import { describeSetting, NO_EXERCISE } from '@robotwar/exercises/internal/task';
import { availableProtection, whyNoBubblewrap } from '@robotwar/programs/internal/process';
import { cacheFolder, chosenTimeout, fingerprintOf } from '@robotwar/programs/internal/system';
import { version } from '../../package.json';
import type { Workplace } from '../choice/try-candidate.ts';
import { openDownload, openSubmission } from '../intake/download.ts';
import { removeFolder, unpack, type PrivateCopy } from '../intake/unpack.ts';
import { withoutDoubtfulZero } from '../marks/results.ts';
import type { ClassResults, ClassSetup, Scales, StudentResult } from '../marks/results.ts';
import { readExercise, readTask } from '../measuring/read-task.ts';
import type { SimulatorOptions } from '../measuring/simulator-task.ts';
import { folderNames } from '../roster/roster.ts';
import { readClassList, readGiven, type ClassListOptions } from './class-list.ts';
import { checkScale, MarkingPool } from './marking-pool.ts';
import { resultCache, stampOfFolders } from './result-cache.ts';

export interface RunSettings extends TaskOptions, SimulatorOptions, ClassListOptions {
  readonly game: ExerciseGame;
  readonly seed: number;
  readonly exercise?: string;
  readonly allowPrograms?: boolean;
  /** Takes all of the download as one student's. */
  readonly isOneStudent?: boolean;
  onWarning?(warning: string): void;
}

interface PlayOptions {
  /** A contest plays its own games, and gives no marks. */
  readonly contest?: Task;
  readonly range?: GameRange;
  readonly jobs?: number;
  /** A folder that keeps finished results from run to run. */
  readonly cache?: string;
  /** Further paths that students' programs must not read. */
  readonly secrets: readonly string[];
  /** Stops the work. Those who are finished by then are returned. */
  readonly signal: AbortSignal;
  /** Gets each result as it is finished, and returns what is to be kept of it. */
  onResult?(result: StudentResult, scales: Scales): StudentResult;
  onProgress?(progress: { done: number; total: number }): void;
}

function findProtection(scratch: string, { onWarning }: RunSettings): Workplace['protection'] {
  const home = mkdtempSync(join(scratch, 'probe-'));
  const protection = availableProtection(home);
  const risk = "students' programs can read your files and use the network";
  if (protection !== 'bubblewrap')
    onWarning?.(`bubblewrap does not work here (${whyNoBubblewrap(home)}), so ${risk}.`);
  return protection;
}

/** All that is read and checked before any game is played. */
async function readClass(source: string, settings: RunSettings, scratch: string) {
  const exercise = settings.exercise === undefined ? NO_EXERCISE : readExercise(settings.exercise);
  const read = await readTask(settings.game, exercise, settings, settings.seed);
  const { task, baselines, baselineCode, simulators } = read;
  const given = await readGiven(task.given, scratch);
  const open = settings.isOneStudent ? openSubmission : openDownload;
  const { root, handIns, passedOver } = await open(source, scratch);
  const { roster, chosen } = await readClassList(handIns, exercise, settings, scratch);
  const allowPrograms = Boolean(settings.allowPrograms || settings.simulators);
  const protection = allowPrograms ? findProtection(scratch, settings) : undefined;
  const listing = handIns.map(({ uploads }) =>
    uploads.flatMap(({ entry }) => (entry.isFolder ? [] : [entry.path, entry.size])),
  );
  const { game, seed, budget } = task;
  const setup: ClassSetup = {
    ...{ game, version, seed, budget, baselines, allowPrograms, passedOver },
    ...(simulators && { simulators }),
    title: exercise.title ?? null,
    brief: exercise.brief ?? null,
    setting: describeSetting(task),
    chassis:
      game === 'robots' ? { first: task.limits.first.name, 2025: task.limits[2025].name } : {},
    task: fingerprintOf([task, baselineCode, ...given.map(({ digest }) => digest)]),
    download: fingerprintOf(listing),
    layouts: [...new Set(handIns.map(({ layout }) => layout))],
    roster,
  };
  const lists = [settings.sheet, settings.groups, settings.overrides];
  const inputs = [source, ...read.inputs, ...lists.filter((path) => path !== undefined)];
  const rules = { task, simulators, given, protection, starters: exercise.starters };
  return { setup, inputs, rules, baselineCode, root, handIns, chosen, scratch };
}

/** A class whose download and task have been read. Close it to remove the private copies. */
export class MarkingRun {
  readonly setup: ClassSetup;
  readonly task: Task;
  readonly students: number;
  /** The teacher's files and folders, the download first. */
  readonly inputs: readonly string[];

  private constructor(
    private readonly read: Awaited<ReturnType<typeof readClass>>,
    private readonly settings: RunSettings,
  ) {
    this.setup = read.setup;
    this.task = read.rules.task;
    this.students = read.handIns.length;
    this.inputs = read.inputs;
  }

  /** Throws an `InputError` or a `UsageError`. */
  static async open(source: string, settings: RunSettings): Promise<MarkingRun> {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'robotwar-mark-')));
    try {
      return new MarkingRun(await readClass(source, settings, scratch), settings);
    } catch (error) {
      removeFolder(scratch);
      throw error;
    }
  }

  /** Marks the students, several at a time. `reused` counts those that the cache had. */
  async play(options: PlayOptions): Promise<ClassResults & { reused: number }> {
    const { root, handIns, chosen } = this.read;
    const { range = { from: 0, to: this.students }, jobs = availableParallelism() } = options;
    const pool = this.#startPool(jobs, options);
    const folders = folderNames(handIns);
    const students: StudentResult[] = [];
    const scales: Scales = {};
    let [next, done] = [range.from, 0];

    async function markInTurn(): Promise<void> {
      while (next < range.to && !pool.workers.signal.aborted) {
        const index = next++;
        const handIn = handIns[index]!;
        const { student, id, isLate, top, notes } = handIn;
        const [assessment, origins] = await pool.assess(handIn, chosen.get(handIn));
        const variant = assessment.measured?.variant;
        if (variant) scales[variant] = await pool.scaleOf(variant);
        if (variant && !options.contest) checkScale(scales[variant]!, variant);
        const pathOf = (file: string | null): string => join(root, origins.get(file ?? '') ?? top);
        const result: StudentResult = {
          ...(options.contest ? assessment : withoutDoubtfulZero(assessment, scales)),
          ...{ student, id, isLate, path: pathOf(assessment.file), folder: folders[index]! },
          choices: [...notes, ...assessment.choices],
          candidates: assessment.candidates?.map((each) => ({ ...each, path: pathOf(each.file) })),
        };
        students[index] = options.onResult?.(result, scales) ?? result;
        options.onProgress?.({ done: ++done, total: range.to - range.from });
      }
    }

    const lanes = Array.from({ length: jobs }, markInTurn);
    try {
      await Promise.all(lanes);
    } catch (error) {
      if (!options.signal.aborted) throw error;
    } finally {
      await Promise.allSettled([pool.workers.close(), ...lanes]);
    }
    return { students: students.filter(Boolean), scales, reused: pool.reused };
  }

  /** A private copy that lasts until the run is closed. */
  unpack(student: number): Promise<PrivateCopy> {
    return unpack(this.read.handIns[student]!, this.read.scratch);
  }

  /** How students' programs are held. They must not read `secrets` either. */
  workplace(secrets: readonly string[]): Omit<Workplace, 'home'> {
    const all = [...this.inputs, this.read.scratch, cacheFolder(), ...secrets];
    return { protection: this.read.rules.protection, secrets: all };
  }

  close(): void {
    const { scratch } = this.read;
    if (!removeFolder(scratch))
      this.settings.onWarning?.(`a program has left files in ${scratch} that cannot be removed.`);
  }

  #startPool(jobs: number, options: PlayOptions): MarkingPool {
    const { cache: folder, secrets, contest: task = this.task, signal } = options;
    const { scratch, baselineCode } = this.read;
    const rules = { ...this.read.rules, task };
    const opponents = (task.game === 'robots' && task.against) || [];
    const stamp = stampOfFolders(opponents, [this.inputs[0]!, ...secrets]);
    // The build is named when it is made, by a digest of all the packages' sources.
    const scope = fingerprintOf([process.env.ROBOTWAR_BUILD, rules, stamp, chosenTimeout()]);
    const cache = folder === undefined ? undefined : resultCache(folder, scope);
    const worker = { ...rules, ...this.workplace(secrets), baselines: this.setup.baselines };
    return new MarkingPool({ worker, baselineCode, jobs, scratch, cache, signal });
  }
}
