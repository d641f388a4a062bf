// A test of "which of two is better" that keeps its error rate although it looks after every batch.
import { verdictOf, type Interval, type Tally } from '../support/statistics.ts';

/** The pairs of games between two looks. It is fixed, so that a seed gives one stopping point. */
export const PAIRS_A_LOOK = 10;

const ERROR_RATE = 0.05;
/** Makes the interval narrowest at about 150 pairs. */
const MIXTURE = 2;

/**
 * A confidence sequence for the mean of pairs' scores: Robbins' normal mixture, normalised by the
 * scores' own squares. Between equal players a score is symmetric about 0.5, and so the interval
 * ever leaves 0.5 with a chance of at most 5 %.
 */
export function sequentialInterval({ count, sum, squares }: Tally): Interval {
  if (count === 0) return { low: 0, high: 1 };
  const spread = squares - sum + count / 4 + MIXTURE;
  const margin = Math.sqrt(spread * Math.log(spread / MIXTURE / ERROR_RATE ** 2));
  return { low: Math.max(0, (sum - margin) / count), high: Math.min(1, (sum + margin) / count) };
}

export function isDecided(scores: Tally): boolean {
  return verdictOf(sequentialInterval(scores), 0.5) !== 'too-close';
}
