import { inputError, UsageError } from '@robotwar/core/internal/support';
import { parseScore, scoreProblem, type Exercise, type ExerciseGame } from '../format/exercise.ts';
import { builtInPlayer } from './built-in-player.ts';
import { caveTask } from './cave-task.ts';
import { robotTask } from './robot-task.ts';
import { Settings, type TaskFiles, type TaskOptions } from './settings.ts';
import { scoresShares, type Task } from './task.ts';

export interface ResolveOptions extends TaskOptions {
  /** Decides all of the games. */
  readonly seed: number;
  /** By default the exercise's own, or else Robot War. */
  readonly game?: ExerciseGame;
  /** Without it, a setting that names a file is an error. */
  readonly files?: TaskFiles;
}

export const NO_EXERCISE: Exercise = { file: '', lines: {} };

/**
 * Checks an exercise's settings, lays the options over them, and fills in the defaults.
 * A mistake in the exercise is an `InputError` that names its line.
 */
export async function resolveTask(exercise: Exercise, options: ResolveOptions): Promise<Task> {
  const { seed, game = exercise.game ?? 'robots', files } = options;
  if ((exercise.game ?? game) !== game) {
    const [name, command] =
      game === 'robots' ? ['Wumpus World', 'wumpus mark'] : ['Robot War', 'mark'];
    throw inputError(exercise.file, `this exercise is for ${name}`, `use robotwar ${command}`);
  }
  if (exercise.edition ?? exercise.reading ?? exercise.weights) {
    const hint = 'students use robotwar referee, and teachers robotwar mark --simulators';
    throw inputError(exercise.file, 'this exercise is for whole simulators', hint);
  }
  const overrides = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings = new Settings(exercise, Object.fromEntries(overrides), files);
  const games = await (game === 'robots' ? robotTask : caveTask)(settings);
  const variant = games.game === 'robots' ? 'first' : games.rules;

  async function baseline(key: 'zero' | 'full'): Promise<string | undefined> {
    const [chosen] = await settings.read(key, (word) => {
      if (parseScore(word) === undefined) return settings.player(game, key, word);
      const problem = variant && scoreProblem(word, scoresShares(variant));
      if (problem) throw new UsageError(problem);
      return word;
    });
    return chosen;
  }

  return {
    ...games,
    seed,
    baselines: { zero: await baseline('zero'), full: await baseline('full') },
    entry: options.entry ?? exercise.entry ?? [],
    given: await settings.read('given', (word) => settings.pathOf('given', word)),
    forbid: await settings.read('forbid', (word) => builtInPlayer(game, word)),
  };
}
