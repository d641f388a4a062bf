import { listed } from '@robotwar/core/internal/support';
import type { RulesName, Size } from '@robotwar/wumpus';
import { MAX_SIDE, MIN_SIDE, RULES_NAMES } from '@robotwar/wumpus/internal/game';
import { exerciseProblem, type Exercise } from '../format/exercise.ts';

export const EXERCISE_WORLDS = 1000;

/** Under rules with points, an agent gets about 0 for climbing out at once. */
export function defaultBaselines(rules: RulesName): { zero: string; full: string } {
  return { zero: rules === 'course' ? 'random' : '0', full: 'best' };
}

/** The rule set and the size that an exercise names, if it does. Throws an `InputError`. */
export function caveSettingsOf(exercise: Exercise): { rules?: RulesName; size?: Size } {
  const { size } = exercise;
  const rules = RULES_NAMES.find((name) => name === exercise.rules?.toLowerCase());
  if (exercise.rules !== undefined && rules === undefined) {
    const message = `the rules are ${listed(RULES_NAMES, 'or')}, not "${exercise.rules}"`;
    throw exerciseProblem(exercise, 'rules', message);
  }
  if (size && [size.width, size.height].some((side) => side < MIN_SIDE || side > MAX_SIDE)) {
    throw exerciseProblem(exercise, 'size', `a cave has ${MIN_SIDE} to ${MAX_SIDE} cells each way`);
  }
  return { rules, size };
}
