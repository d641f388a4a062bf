import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import {
  inputError,
  listed,
  nearestWord,
  UsageError,
  withCommas,
} from '@robotwar/core/internal/support';
import {
  EXERCISE_LIMITS,
  exerciseProblem,
  parseExercise,
  parseScore,
  scoreProblem,
  type Exercise,
  type ExerciseGame,
} from '@robotwar/exercises/internal/format';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import {
  arenaOf,
  builtInPlayer,
  caveSettingsOf,
  chassisOf,
  EXERCISE_ROUNDS,
  EXERCISE_WORLDS,
  scoresShares,
  type Baselines,
  type CaveTask,
  type RobotTask,
  type Task,
} from '@robotwar/exercises/internal/task';
import {
  builtInName,
  disposeEntrants,
  loadAgent,
  prepareEntrants,
} from '@robotwar/programs/internal/loading';
import { fingerprintOf, Input } from '@robotwar/programs/internal/system';
import type { RulesName, Size } from '@robotwar/wumpus';
import { readArena } from '../settings/arena.ts';
import { checkSizeOption } from '../settings/cave-files.ts';
import { readChassisLimit } from '../settings/chassis-option.ts';
import { readWorlds } from '../settings/world-files.ts';

/** Each overrides the exercise's setting of the same name. */
export interface TaskOptions extends Partial<Baselines> {
  readonly budget?: number;
  readonly entry?: readonly string[];
  readonly given?: readonly string[];
  readonly forbid?: readonly string[];
  readonly tries?: number;
  readonly against?: readonly string[];
  readonly chassis?: string;
  readonly arena?: string;
  readonly rounds?: number;
  readonly lives?: number;
  readonly rules?: RulesName;
  readonly size?: Size;
  readonly worlds?: number;
  readonly worldsFrom?: string;
}

export interface ReadTask {
  readonly task: Task;
  readonly baselines: Partial<Baselines>;
  /** The fingerprint of the baselines' files. */
  readonly baselineCode: string;
  /** The teacher's files and folders. */
  readonly inputs: readonly string[];
}

const SECONDS_A_DUEL = 0.15;
const SECONDS_A_WORLD = 0.06;
const LEAST_BUDGET = 10;
const DEFAULT_OPPONENTS = 2;

export const NO_EXERCISE: Exercise = { file: '', lines: {} };

/** A lesson's name, or a file. */
export function readExercise(path: string): Exercise {
  const lesson = LESSONS.get(path.toLowerCase());
  if (lesson) return lesson;
  if (!/[./\\]/.test(path) && path !== '-' && !existsSync(path)) {
    const nearest = nearestWord(path, LESSONS.keys());
    const hint = nearest
      ? `did you mean ${nearest}?`
      : `the lessons are ${listed([...LESSONS.keys()])}`;
    throw new UsageError(`there is no lesson or file "${path}"; ${hint}`);
  }
  const input = new Input(path);
  return parseExercise(input.bytes(EXERCISE_LIMITS.bytes), input.name);
}

type WordKey =
  'zero' | 'full' | 'chassis' | 'arena' | 'worldsFrom' | 'against' | 'given' | 'forbid';

/** Reads the words of options and settings, and keeps the files that they name. */
class Words {
  readonly inputs: string[] = [];
  readonly texts: string[] = [];

  constructor(
    private readonly exercise: Exercise,
    private readonly options: TaskOptions,
  ) {}

  /** A path in an exercise counts from the exercise's folder. A mistake there names its line. */
  async read<Value>(key: WordKey, use: (word: string) => Value | Promise<Value>): Promise<Value[]> {
    const { exercise, options } = this;
    const values: Value[] = [];
    for (const word of [options[key] ?? exercise[key] ?? []].flat()) {
      if (options[key] !== undefined) {
        values.push(await use(word));
        continue;
      }
      const isPath =
        key === 'arena' ||
        key === 'given' ||
        key === 'worldsFrom' ||
        (/[./\\]/.test(word) && parseScore(word) === undefined);
      try {
        values.push(
          await use(isPath && !isAbsolute(word) ? join(dirname(exercise.file), word) : word),
        );
      } catch (error) {
        throw error instanceof UsageError ? exerciseProblem(exercise, key, error.message) : error;
      }
    }
    return values;
  }

  /** Loads a player once, so that a mistake shows before any student is marked. */
  async player(game: ExerciseGame, word: string): Promise<string> {
    let sources: ReadonlyMap<string, string> | undefined;
    if (game === 'wumpus') {
      const agent = await loadAgent(word, { sandbox: true });
      await agent.dispose();
      sources = agent.sources;
    } else {
      const entrants = await prepareEntrants([word], { sandbox: true });
      await disposeEntrants(entrants);
      sources = entrants[0]!.file?.robots.sources;
    }
    this.inputs.push(...(sources?.keys() ?? []));
    this.texts.push(...(sources?.values() ?? []));
    return builtInName(word) ?? word;
  }

  file(path: string): string {
    this.inputs.push(path);
    return path;
  }
}

type Common = 'seed' | 'code' | 'entry' | 'given' | 'forbid';

const budgetFor = (seconds: number): number => Math.max(LEAST_BUDGET, Math.round(seconds));

async function robotTask(
  exercise: Exercise,
  options: TaskOptions,
  words: Words,
): Promise<Omit<RobotTask, Common>> {
  const { rounds = EXERCISE_ROUNDS, lives = DEFAULT_LIVES, budget } = { ...exercise, ...options };
  const against = await words.read('against', (word) => words.player('robots', word));
  if (against.length > EXERCISE_LIMITS.opponents) {
    throw new UsageError(`--against takes up to ${EXERCISE_LIMITS.opponents} opponents`);
  }
  const [limit] = await words.read('chassis', (word) => ({
    ...readChassisLimit(words.file(word)),
    name: builtInName(word) ?? basename(word),
  }));
  const [arena = arenaOf(exercise)] = await words.read('arena', (path) =>
    readArena(words.file(path), [], 2),
  );
  return {
    ...{ game: 'robots', rounds, lives, arena },
    against: against.length > 0 ? against : undefined,
    limits: {
      first: limit ?? chassisOf(exercise, 'first'),
      2025: limit ?? chassisOf(exercise, '2025'),
    },
    budget:
      budget ?? budgetFor(SECONDS_A_DUEL * 2 * rounds * (against.length || DEFAULT_OPPONENTS)),
  };
}

async function caveTask(
  exercise: Exercise,
  options: TaskOptions,
  words: Words,
): Promise<Omit<CaveTask, Common>> {
  const { rules, size } = { ...caveSettingsOf(exercise), ...options };
  const { worlds: count = EXERCISE_WORLDS, tries = 1, budget } = { ...exercise, ...options };
  const [files] =
    options.worlds === undefined
      ? await words.read('worldsFrom', (path) => readWorlds([words.file(path)], rules))
      : [];
  checkSizeOption(options, files !== undefined);
  const total = files?.worlds.length ?? count;
  if (total > EXERCISE_LIMITS.worlds) {
    throw new UsageError(
      `that is ${withCommas(total)} worlds, and the limit is ${withCommas(EXERCISE_LIMITS.worlds)}`,
    );
  }
  const caves = files
    ? { rules: files.rules, worlds: files.worlds.map(({ world }) => world) }
    : { rules, size, worlds: count };
  return {
    game: 'wumpus',
    ...caves,
    tries,
    budget: budget ?? budgetFor(SECONDS_A_WORLD * total * tries),
  };
}

/** Throws an `InputError` or a `UsageError`. */
export async function readTask(
  game: ExerciseGame,
  exercise: Exercise,
  options: TaskOptions,
  seed: number,
): Promise<ReadTask> {
  if ((exercise.game ?? game) !== game) {
    const [name, command] =
      game === 'robots' ? ['Wumpus World', 'wumpus mark'] : ['Robot War', 'mark'];
    throw inputError(exercise.file, `this exercise is for ${name}`, `use robotwar ${command}`);
  }
  const words = new Words(exercise, options);
  const settings = await (game === 'robots' ? robotTask : caveTask)(exercise, options, words);
  const code = fingerprintOf(words.texts);
  const variant = settings.game === 'robots' ? 'first' : settings.rules;
  const baseline = async (word: string): Promise<string> => {
    if (parseScore(word) === undefined) return words.player(game, word);
    const problem = variant && scoreProblem(word, scoresShares(variant));
    if (problem) throw new UsageError(problem);
    return word;
  };
  const [[zero], [full]] = [await words.read('zero', baseline), await words.read('full', baseline)];
  const entry = options.entry ?? exercise.entry ?? [];
  const given = await words.read('given', (path) => words.file(path));
  const forbid = await words.read('forbid', (word) => builtInPlayer(game, word));
  const inputs = [...words.inputs, ...(exercise === NO_EXERCISE ? [] : [exercise.file])];
  return {
    task: { ...settings, seed, code, entry, given, forbid },
    baselines: { zero, full },
    baselineCode: fingerprintOf(words.texts),
    inputs,
  };
}
