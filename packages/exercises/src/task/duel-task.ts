import { InputError, type Scenario } from '@robotwar/core';
import {
  chassisLimit,
  duelScenario,
  parseChassisLimit,
  type ChassisLimit,
} from '@robotwar/core/internal/contests';
import { TypeSpecs } from '@robotwar/core/internal/engine';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { checkScenario, scenarioProblems } from '@robotwar/core/internal/scenario';
import { listed, nearestWord } from '@robotwar/core/internal/support';
import { exerciseProblem, type Exercise } from '../format/exercise.ts';

export type Edition = 'first' | '2025';

/** What a robot of each edition is measured by, unless an exercise says otherwise. */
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

/** The built-in type that a word of one of an exercise's settings names. Throws an `InputError`. */
export function builtInIn(exercise: Exercise, key: keyof Exercise, word: string): string {
  const names = Object.keys(BUILT_IN_TYPES);
  const name = names.find((each) => each.toLowerCase() === word.toLowerCase());
  if (name !== undefined) return name;
  const nearest = nearestWord(word, names);
  const hint = nearest ? `did you mean ${nearest}?` : `the types are ${listed(names)}`;
  throw exerciseProblem(exercise, key, `there is no built-in type "${word}"`, hint);
}

/** The limit that an exercise holds or names as a built-in type, or else the edition's. */
export function chassisOf(exercise: Exercise, edition: Edition): ChassisLimit {
  const { chassis = EDITION_DEFAULTS[edition].chassis, chassisText, file } = exercise;
  if (chassisText !== undefined) {
    return { ...parseChassisLimit(chassisText, file), name: 'the exercise' };
  }
  const name = builtInIn(exercise, 'chassis', chassis);
  return chassisLimit(name, new TypeSpecs().named(name));
}

/** The arena that an exercise holds, if it holds one. */
export function arenaOf(exercise: Exercise): Scenario | undefined {
  if (exercise.arenaText === undefined) return undefined;
  const { scenario, diagnostics } = checkScenario(exercise.arenaText, undefined, true);
  if (scenario === undefined) throw new InputError(exercise.file, diagnostics);
  const [problem] = scenarioProblems(duelScenario(['first', 'second'], scenario));
  if (problem)
    throw exerciseProblem(exercise, 'arenaText', problem.message, 'a duel needs two cells');
  return scenario;
}
