// What holds where an exercise says nothing.
import type { RulesName } from '@robotwar/wumpus';

export const EDITION_DEFAULTS = {
  first: { against: ['RoboCop', 'Hunter'], chassis: 'RoboCop', zero: 'RoboCop', full: 'Hunter' },
  2025: {
    against: ['GenericRobot', 'Tactician'],
    chassis: 'GenericRobot',
    zero: 'GenericRobot',
    full: 'Tactician',
  },
} as const;

/** Against each opponent. */
export const EXERCISE_ROUNDS = 100;
export const EXERCISE_WORLDS = 1000;
/** For an agent whose code does not say which rules it was written for. */
export const DEFAULT_RULES: RulesName = 'course';

const SECONDS_A_GAME = { robots: 0.15, wumpus: 0.06 };
const LEAST_BUDGET = 10;

export function defaultBudget(game: keyof typeof SECONDS_A_GAME, games: number): number {
  return Math.max(LEAST_BUDGET, Math.round(SECONDS_A_GAME[game] * games));
}
