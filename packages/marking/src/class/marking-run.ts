import { mkdtempSync, realpathSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GameRange } from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises';
import type { Exercise, ExerciseGame } from '@robotwar/exercises/internal/format';
import {
  availableProtection,
  whyNoBubblewrap,
  type Protection,
} from '@robotwar/programs/internal/process';
import { cacheFolder, chosenTimeout, fingerprintOf } from '@robotwar/programs/internal/system';
import type { CodeFile } from '../choice/candidates.ts';
import type { Workplace } from '../choice/try-candidate.ts';
import { unpack } from '../intake/unpack.ts';
import { openDownload, openSubmission, type Download } from '../intake/download.ts';
import {
  withoutDoubtfulZero,
  type ClassResults,
  type ClassSetup,
  type Scales,
  type StudentResult,
} from '../marks/results.ts';
import {
  NO_EXERCISE,
  readExercise,
  readTask,
  type ReadTask,
  type TaskOptions,
} from '../measuring/read-task.ts';
import type { SimulatorOptions } from '../measuring/simulator-task.ts';
import { folderNames } from '../roster/roster.ts';
import { readClassList, type ClassList, type ClassListOptions } from './class-list.ts';
import { classSetup } from './class-setup.ts';
import { readGiven } from './given-files.ts';
import { MarkingPool } from './marking-pool.ts';
import { stampOfFolders } from './program-folders.ts';
import { removeFolder } from './remove-folder.ts';
import { ResultCache } from './result-cache.ts';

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
  /** Other games than those of the class's task. */
  readonly task?: Task;
  readonly range?: GameRange;
  readonly jobs?: number;
  /** A folder that keeps finished results from run to run. */
  readonly cache?: string;
  /** Further paths that students' programs must not read. */
  readonly secrets?: readonly string[];
  /** Stops the work. Those who are finished by then are returned. */
  readonly signal: AbortSignal;
  /** Gets each result as it is finished, and returns what is to be kept of it. */
  onResult(result: StudentResult, scales: Scales): StudentResult;
}

interface Opened {
  readonly source: string;
  readonly scratch: string;
  readonly exercise: Exercise;
  readonly read: ReadTask;
  readonly given: readonly CodeFile[];
  readonly download: Download;
  readonly list: ClassList;
}

/** A class whose download and task have been read. Close it to remove the private copies. */
export class MarkingRun {
  readonly setup: ClassSetup;
  readonly task: Task;
  readonly students: number;
  /** The teacher's files and folders, the download first. */
  readonly inputs: readonly string[];
  readonly #protection: Protection | undefined;

  private constructor(
    private readonly opened: Opened,
    private readonly settings: RunSettings,
  ) {
    const { source, read, exercise, download, given, list } = opened;
    const allowPrograms = Boolean(settings.allowPrograms || settings.simulators);
    const setup = classSetup(read, exercise, download, given, allowPrograms);
    this.setup = { ...setup, roster: list.roster };
    this.task = read.task;
    this.#protection = this.#findProtection();
    this.students = download.handIns.length;
    this.inputs = [source, ...read.inputs, ...list.inputs];
  }

  /** Throws an `InputError` or a `UsageError`. */
  static async open(source: string, settings: RunSettings): Promise<MarkingRun> {
    const { game, seed, isOneStudent } = settings;
    const exercise =
      settings.exercise === undefined ? NO_EXERCISE : readExercise(settings.exercise);
    const read = await readTask(game, exercise, settings, seed);
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'robotwar-mark-')));
    let download: Download | undefined;
    try {
      const given = await readGiven(read.task.given ?? [], scratch);
      download = await (isOneStudent ? openSubmission : openDownload)(source, scratch);
      const list = await readClassList(download.handIns, exercise, settings, scratch);
      return new MarkingRun({ source, scratch, exercise, read, given, download, list }, settings);
    } catch (error) {
      download?.close();
      removeFolder(scratch);
      throw error;
    }
  }

  /** Marks the students, several at a time. `reused` counts those that the cache had. */
  async play(options: PlayOptions): Promise<ClassResults & { reused: number }> {
    const {
      range = { from: 0, to: this.students },
      jobs = availableParallelism(),
      signal,
    } = options;
    const { root, handIns } = this.opened.download;
    const pool = this.#startPool(jobs, options);
    const { chosen } = this.opened.list;
    const folders = folderNames(handIns);
    const students: StudentResult[] = [];
    const scales: Scales = {};
    let next = range.from;

    async function markInTurn(): Promise<void> {
      while (next < range.to && !signal.aborted) {
        const index = next++;
        const handIn = handIns[index]!;
        const { student, id, isLate, top, notes } = handIn;
        const [assessment, origins] = await pool.assess(handIn, chosen.get(handIn));
        const variant = assessment.measured?.variant;
        if (variant) scales[variant] = await pool.scaleOf(variant);
        const pathOf = (file: string | null): string => join(root, origins.get(file ?? '') ?? top);
        const result: StudentResult = {
          ...withoutDoubtfulZero(assessment, scales),
          ...{ student, id, isLate, path: pathOf(assessment.file), folder: folders[index]! },
          choices: [...notes, ...assessment.choices],
          candidates: assessment.candidates?.map((each) => ({ ...each, path: pathOf(each.file) })),
        };
        students[index] = options.onResult(result, scales);
      }
    }

    const lanes = Array.from({ length: jobs }, markInTurn);
    try {
      await Promise.race([
        Promise.all(lanes),
        new Promise((resolve) => signal.addEventListener('abort', resolve)),
      ]);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      next = range.to;
      await pool.close();
      await Promise.allSettled(lanes);
    }
    return { students: students.filter(Boolean), scales, reused: pool.reused };
  }

  /** Gives the folder of a private copy that lasts until the run is closed. */
  async unpack(student: number): Promise<string> {
    const { download, scratch } = this.opened;
    return (await unpack(download.handIns[student]!, scratch)).home;
  }

  /** How students' programs are held. They must not read `secrets` either. */
  workplace(secrets: readonly string[] = []): Omit<Workplace, 'home'> {
    const all = [...this.inputs, this.opened.scratch, cacheFolder(), ...secrets];
    return { protection: this.#protection, secrets: all };
  }

  close(): void {
    const { download, scratch } = this.opened;
    download.close();
    if (!removeFolder(scratch))
      this.settings.onWarning?.(`a program has left files in ${scratch} that cannot be removed.`);
  }

  #findProtection(): Protection | undefined {
    if (!this.setup.allowPrograms) return undefined;
    const home = mkdtempSync(join(this.opened.scratch, 'probe-'));
    const protection = availableProtection(home);
    if (protection !== 'bubblewrap') {
      this.settings.onWarning?.(
        `bubblewrap does not work here (${whyNoBubblewrap(home)}), so students' programs can read your files and use the network.`,
      );
    }
    return protection;
  }

  #startPool(
    jobs: number,
    { cache: folder, secrets: more, task = this.task, signal }: PlayOptions,
  ): MarkingPool {
    const { scratch, exercise, read, given } = this.opened;
    const { baselines, baselineCode, simulators } = read;
    const { starters } = exercise;
    const { protection, secrets } = this.workplace(more);
    // The build is named when it is made, by a digest of all the packages' sources.
    const build = process.env.ROBOTWAR_BUILD;
    const opponents = (task.game === 'robots' && task.against) || [];
    const stamp = stampOfFolders(opponents, [this.opened.source, ...(more ?? [])]);
    const deciding = [build, task, stamp, simulators, given, protection, starters, chosenTimeout()];
    const scope = fingerprintOf(deciding);
    const cache = folder === undefined ? undefined : new ResultCache(folder, scope);
    const worker = { task, simulators, baselines, protection, secrets, starters, given };
    return new MarkingPool({ worker, baselineCode, jobs, scratch, cache, signal });
  }
}
