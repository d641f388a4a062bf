import type { Measured } from '@robotwar/exercises/internal/results';

/** The built-in players that bring a strategy. The others are a chassis, or play at random. */
const STRATEGIES = new Set([
  ...['Champion', 'Hunter', 'Lurker', 'Seeker', 'Spotter', 'Stalker', 'Sweeper', 'Tactician'],
  ...['BestAgent', 'CautiousAgent'],
]);

export function borrowedStrategy({ buildsOn = [] }: Measured): string | undefined {
  return buildsOn.find((base) => STRATEGIES.has(base));
}
