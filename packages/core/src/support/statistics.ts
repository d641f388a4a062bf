export interface Summary {
  readonly mean: number;
  /** Standard deviation of the values themselves, not of their mean. */
  readonly sd: number;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/**
 * Running sums, as plain data so that workers can send them. Sums of whole numbers are exact,
 * so tallies merge to the same figures however the work was split.
 */
export interface Tally {
  count: number;
  sum: number;
  squares: number;
}

export type Verdict = 'better' | 'worse' | 'too-close';

export const Z_95 = 1.959964;

export function emptyTally(): Tally {
  return { count: 0, sum: 0, squares: 0 };
}

export function addValue(tally: Tally, value: number): void {
  tally.count++;
  tally.sum += value;
  tally.squares += value * value;
}

export function addTally(tally: Tally, other: Tally): void {
  tally.count += other.count;
  tally.sum += other.sum;
  tally.squares += other.squares;
}

export function summarize({ count, sum, squares }: Tally): Summary {
  if (count === 0) return { mean: 0, sd: 0 };
  const mean = sum / count;
  return { mean, sd: Math.sqrt(Math.max(0, squares / count - mean * mean)) };
}

/** The standard error of the mean of `count` values; infinite for fewer than two. */
export function standardError({ sd }: Summary, count: number): number {
  return count < 2 ? Infinity : sd / Math.sqrt(count - 1);
}

/** Student's t for a two-sided 95 % interval: tabled at first, then Fisher's series. */
export function studentT95(degrees: number): number {
  if (degrees < 5) return [Infinity, 12.706, 4.303, 3.182, 2.776][Math.max(0, degrees)]!;
  const z = Z_95;
  return (
    z +
    (z ** 3 + z) / (4 * degrees) +
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2) +
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * degrees ** 3)
  );
}

/** The 95 % interval of a mean. */
export function meanInterval(summary: Summary, count: number): Interval {
  const margin = studentT95(count - 1) * standardError(summary, count);
  return { low: summary.mean - margin, high: summary.mean + margin };
}

/** Wilson's 95 % interval of a chance, which stays honest at 0 % and 100 %. */
export function chanceInterval(share: number, count: number): Interval {
  if (count === 0) return { low: 0, high: 1 };
  const weight = Z_95 ** 2 / count;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** Whether an interval lies wholly above or below the value that would mean "no difference". */
export function verdictOf({ low, high }: Interval, even: number): Verdict {
  if (low > even) return 'better';
  return high < even ? 'worse' : 'too-close';
}
