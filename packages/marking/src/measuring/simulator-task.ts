import type { Reading, Rule } from '@robotwar/core';
import { parseEdition, parseReading, RULES, rulesOf } from '@robotwar/core/internal/referee';
import type { Edition } from '@robotwar/core/internal/referee';
import { listed, UsageError } from '@robotwar/core/internal/support';
import { exerciseProblem, type Exercise } from '@robotwar/exercises/internal/format';

export interface SimulatorOptions {
  /** Marks whole simulators in C++ by the rules that they keep, and so runs them. */
  readonly simulators?: boolean;
  readonly edition?: Edition;
  readonly reading?: Reading;
}

export interface SimulatorTask extends Omit<SimulatorOptions, 'simulators'> {
  /** A rule that is left out weighs 1. */
  readonly weights: Readonly<Partial<Record<Rule, number>>>;
}

const OWN_SETTINGS = ['edition', 'reading', 'weights'] as const;
const FOR_PLAYERS = 'against chassis arena rounds lives team zero full budget forbid'.split(' ');

function parseWeights(items: readonly string[]): SimulatorTask['weights'] {
  const weights = items.map((item) => {
    const [, rule, weight] = /^([a-z]+)[\s=:]+(\d{1,4}(?:\.\d+)?)$/.exec(item.toLowerCase()) ?? [];
    if (RULES.includes(rule as Rule)) return [rule, Number(weight)];
    const problem = `"${item}" is not a rule and its weight, such as "shots 2"`;
    throw new UsageError(`${problem}; the rules are ${listed(RULES)}`);
  });
  return Object.fromEntries(weights) as SimulatorTask['weights'];
}

/** Undefined if robots or agents are marked. Throws an `InputError` or a `UsageError`. */
export function readSimulatorTask(
  exercise: Exercise,
  options: SimulatorOptions,
): SimulatorTask | undefined {
  const [wrongKeys, why] = options.simulators
    ? [FOR_PLAYERS, 'is for robots, not for whole simulators']
    : [OWN_SETTINGS, 'is for whole simulators, which need mark --simulators'];
  for (const key of wrongKeys) {
    if (Reflect.get(options, key) !== undefined) throw new UsageError(`--${key} ${why}`);
    if (Reflect.get(exercise, key) !== undefined)
      throw exerciseProblem(exercise, key as keyof Exercise, `${key} ${why}`);
  }
  if (!options.simulators) return undefined;

  function read<Value>(key: (typeof OWN_SETTINGS)[number], parse: (items: string[]) => Value) {
    try {
      return exercise[key] === undefined ? undefined : parse([exercise[key]].flat());
    } catch (error) {
      throw error instanceof UsageError ? exerciseProblem(exercise, key, error.message) : error;
    }
  }
  const edition = options.edition ?? read('edition', ([year]) => parseEdition(year!));
  const reading = { ...read('reading', (items) => parseReading(items.join())), ...options.reading };
  const weights = read('weights', parseWeights) ?? {};
  for (const each of edition ? [edition] : ([2024, 2025] as const)) {
    if (rulesOf(each).every((rule) => weights[rule] === 0))
      throw exerciseProblem(exercise, 'weights', `every rule of the ${each} edition weighs 0`);
  }
  return { edition, reading, weights };
}
