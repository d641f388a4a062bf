import { LIMITS } from '@robotwar/core/internal/model';
import { UsageError } from '@robotwar/core/internal/support';
import { EXERCISE_LIMITS, OUT_OF_RANGE, parseOutOf } from '@robotwar/exercises/internal/format';

const MOST = {
  rounds: EXERCISE_LIMITS.rounds,
  worlds: EXERCISE_LIMITS.worlds,
  budget: EXERCISE_LIMITS.budget,
  tries: EXERCISE_LIMITS.tries,
  team: LIMITS.team,
  jobs: 256,
};

/** A program in JavaScript has no compiler to tell it of these mistakes. */
export function checkOptions(
  options: { game: string; outOf?: number; simulators?: boolean } & Partial<
    Record<keyof typeof MOST, number>
  >,
): void {
  if (options.game !== 'robots' && options.game !== 'wumpus')
    throw new UsageError("the option game is 'robots' or 'wumpus'");
  if (options.simulators && options.game !== 'robots')
    throw new UsageError("the option simulators is for the game 'robots'");
  const { outOf = 1 } = options;
  if (typeof outOf !== 'number' || parseOutOf(String(outOf)) === undefined)
    throw new UsageError(`the option outOf is ${OUT_OF_RANGE}`);
  for (const [name, most] of Object.entries(MOST)) {
    const value = options[name as keyof typeof MOST] ?? 1;
    if (!Number.isInteger(value) || value < 1 || value > most)
      throw new UsageError(`the option ${name} is a whole number from 1 to ${most}`);
  }
}
