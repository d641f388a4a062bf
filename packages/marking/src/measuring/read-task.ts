import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { listed, nearestWord, UsageError } from '@robotwar/core/internal/support';
import { parseExercise, resolveTask } from '@robotwar/exercises';
import type { Exercise, ExerciseGame, Task, TaskFiles, TaskOptions } from '@robotwar/exercises';
import { EXERCISE_LIMITS } from '@robotwar/exercises/internal/format';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { NO_EXERCISE, type Baselines } from '@robotwar/exercises/internal/task';
import { fingerprintOf, Input } from '@robotwar/programs/internal/system';
import { readArena } from '../settings/arena.ts';
import { readChassisFile } from '../settings/chassis-option.ts';
import { readWorlds } from '../settings/world-files.ts';
import { withLoader } from './code-loader.ts';
import { readSimulatorTask, type SimulatorOptions, type SimulatorTask } from './simulator-task.ts';

export type { TaskOptions };

export interface ReadTask {
  /** With the fingerprint of its opponents' files, and without its baselines. */
  readonly task: Task & { readonly code: string };
  readonly baselines: Partial<Baselines>;
  /** The fingerprint of the baselines' files. */
  readonly baselineCode: string;
  /** If it is there, it takes the place of the task's games. */
  readonly simulators?: SimulatorTask;
  /** The teacher's files and folders. */
  readonly inputs: readonly string[];
}

/** A lesson's name, or a file. */
export function readExercise(path: string): Exercise {
  const lesson = LESSONS.get(path.toLowerCase());
  if (lesson) return lesson;
  if (!/[./\\]/.test(path) && path !== '-' && !existsSync(path)) {
    const nearest = nearestWord(path, LESSONS.keys());
    const lessons = `the lessons are ${listed([...LESSONS.keys()])}`;
    const hint = nearest ? `did you mean ${nearest}?` : lessons;
    throw new UsageError(`there is no lesson or file "${path}"; ${hint}`);
  }
  const input = new Input(path);
  return parseExercise(input.bytes(EXERCISE_LIMITS.bytes), input.name);
}

/** Resolves an exercise with the files of this machine. Throws an `InputError` or a `UsageError`. */
export async function readTask(
  game: ExerciseGame,
  exercise: Exercise,
  options: TaskOptions & SimulatorOptions & { onWarning?(warning: string): void },
  seed: number,
): Promise<ReadTask> {
  const inputs = exercise === NO_EXERCISE ? [] : [exercise.file];
  const texts = new Map<string | undefined, string[]>();
  const noted = (path: string): string => (inputs.push(path), path);
  const files: TaskFiles = {
    besideExercise: (name) => (isAbsolute(name) ? name : join(dirname(exercise.file), name)),
    exists: existsSync,
    async checkPlayer(path) {
      const { sources } = await withLoader({ game }, ({ load }) => load(path));
      inputs.push(...sources.keys());
      texts.set(path, [...sources.values()]);
    },
    chassis: (path) => readChassisFile(noted(path)),
    arena: (path, team) => readArena(noted(path), [], 2, team, (note) => options.onWarning?.(note)),
    worlds(path, asked) {
      const { rules, worlds } = readWorlds([noted(path)], asked);
      return { rules, worlds: worlds.map(({ world }) => world) };
    },
  };
  const simulators = readSimulatorTask(exercise, options);
  const shared = { ...exercise, edition: undefined, reading: undefined, weights: undefined };
  const settings = { ...options, seed, game, files };
  const { baselines = {}, ...task } = await resolveTask(shared, settings);
  const codeOf = (words: readonly (string | undefined)[] = []): string =>
    fingerprintOf(words.map((word) => texts.get(word)));
  return {
    task: { ...task, code: codeOf(task.game === 'robots' ? task.against : []) },
    baselines,
    baselineCode: codeOf([baselines.zero, baselines.full]),
    simulators,
    inputs: [...inputs, ...task.given],
  };
}
