// The settings of a task, each taken from an option or else from the exercise.
import type { Scenario } from '@robotwar/core';
import { yieldsName } from '@robotwar/core/internal/robots';
import { UsageError } from '@robotwar/core/internal/support';
import type { RulesName, World } from '@robotwar/wumpus';
import { exerciseProblem, type Exercise, type ExerciseGame } from '../format/exercise.ts';
import { builtInPlayer, findBuiltIn } from './built-in-player.ts';
import { looksLikePath } from './task.ts';

/** Each overrides the exercise's setting of the same name. */
export interface TaskOptions extends Pick<
  Exercise,
  WordKey | 'budget' | 'entry' | 'rounds' | 'lives' | 'team' | 'size' | 'worlds' | 'tries'
> {
  readonly rules?: RulesName;
}

/** How the caller reads the files that settings name. Each method throws if a file is of no use. */
export interface TaskFiles {
  /** The path of a file that the exercise names. */
  besideExercise(name: string): string;
  exists(path: string): boolean;
  /** Loads an opponent or a baseline once, so that a mistake in it shows before anything is measured. */
  checkPlayer(path: string): Promise<void>;
  chassis(path: string): string | Uint8Array;
  arena(path: string, team?: number): Scenario;
  worlds(path: string, rules?: RulesName): { rules: RulesName; worlds: readonly World[] };
}

type WordKey =
  'zero' | 'full' | 'chassis' | 'arena' | 'worldsFrom' | 'against' | 'given' | 'forbid';

export class Settings {
  constructor(
    readonly exercise: Exercise,
    readonly options: TaskOptions,
    private readonly files: TaskFiles | undefined,
  ) {}

  /** Hands each word of a setting to `use`. A mistake in the exercise's own names its line. */
  async read<Value>(key: WordKey, use: (word: string) => Value | Promise<Value>): Promise<Value[]> {
    const values: Value[] = [];
    try {
      for (const word of [this.options[key] ?? this.exercise[key] ?? []].flat())
        values.push(await use(word));
      return values;
    } catch (error) {
      const isInExercise = error instanceof UsageError && this.options[key] === undefined;
      throw isInExercise ? exerciseProblem(this.exercise, key, error.message) : error;
    }
  }

  pathOf(key: WordKey, word: string): string {
    return this.options[key] === undefined ? (this.files?.besideExercise(word) ?? word) : word;
  }

  /** What reads the file that a word names. */
  filesFor(word: string): TaskFiles {
    if (this.files) return this.files;
    throw new UsageError(`${word} is a file, which cannot be read here; use robotwar lesson`);
  }

  /** The built-in player that a word means. Undefined if it means a file. */
  builtIn(game: ExerciseGame, key: WordKey, word: string): string | undefined {
    const name = findBuiltIn(game, word);
    if (this.files?.exists(this.pathOf(key, word)))
      return name && yieldsName(name) ? undefined : name;
    // The caller can better explain an option that names nothing, as it knows the files at hand.
    const mayBeFile = looksLikePath(word) || (this.files && this.options[key] !== undefined);
    return mayBeFile ? name : builtInPlayer(game, word);
  }

  /** A built-in player's name, or the path of a file that loads. */
  async player(game: ExerciseGame, key: WordKey, word: string): Promise<string> {
    const name = this.builtIn(game, key, word);
    if (name !== undefined) return name;
    const path = this.pathOf(key, word);
    await this.filesFor(word).checkPlayer(path);
    return findBuiltIn(game, path) ? `./${path}` : path;
  }
}
