import type { Measured } from '@robotwar/exercises/internal/results';
import type { Task } from '@robotwar/exercises/internal/task';

/** The built-in players that bring a strategy. The others are a chassis, or play at random. */
const STRATEGIES = new Set([
  ...['Hunter', 'Seeker', 'Stalker', 'Sweeper', 'Tactician'],
  ...['BestAgent', 'CautiousAgent'],
]);

/** Commands call `BestAgent` "best". */
const wordFor = (name: string): string => name.toLowerCase().replace(/agent$/, '');

export function forbiddenBase(
  { buildsOn = [] }: Measured,
  { forbid = [] }: Task,
): string | undefined {
  return buildsOn.find((base) => forbid.some((name) => wordFor(name) === wordFor(base)));
}

export function borrowedStrategy({ buildsOn = [] }: Measured): string | undefined {
  return buildsOn.find((base) => STRATEGIES.has(base));
}
