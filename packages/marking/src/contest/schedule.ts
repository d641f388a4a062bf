// Who plays whom next. It depends on the seed and the finished matches alone.
import { deriveSeed, Random } from '@robotwar/core';
import type { Match } from '@robotwar/core/internal/contests';
import { Z_95 } from '@robotwar/core/internal/support';

type Pair = readonly [number, number];

/** For each entrant. One whose place is clear stops at the fewest. */
export const MATCHES = { random: 3, fewest: 8, most: 20 };
const ESTIMATE_STEPS = 100;

interface Estimate {
  /** In log-odds. */
  readonly strength: number;
  readonly variance: number;
}

/** Zermelo's iteration, which is rough but quick enough to repeat for every wave. */
function estimate(count: number, matches: readonly Match[]): Estimate[] {
  // Each also gets an imagined draw with an average entrant.
  const points = new Float64Array(count).fill(0.5);
  for (const { a, b, scores } of matches) {
    points[a]! += scores.sum;
    points[b]! += scores.count - scores.sum;
  }
  let odds = points.map(() => 1);
  for (let step = 0; step < ESTIMATE_STEPS; step++) {
    const weights = odds.map((own) => 1 / (own + 1));
    for (const { a, b, scores } of matches)
      for (const side of [a, b]) weights[side]! += scores.count / (odds[a]! + odds[b]!);
    odds = points.map((own, at) => own / weights[at]!);
  }
  const information = points.map(() => 0.25);
  for (const { a, b, scores } of matches) {
    const evenness = (odds[a]! * odds[b]!) / (odds[a]! + odds[b]!) ** 2;
    for (const side of [a, b]) information[side]! += 2 * scores.count * evenness;
  }
  return [...odds].map((own, at) => ({ strength: Math.log(own), variance: 1 / information[at]! }));
}

const isClose = (one: Estimate, other: Estimate): boolean =>
  Math.abs(one.strength - other.strength) < Z_95 * Math.sqrt(one.variance + other.variance);

/** The next matches, in which nobody plays twice. There are none when the contest is over. */
export function nextWave(count: number, matches: readonly Match[], seed: number): Pair[] {
  const met = Array.from({ length: count }, () => new Array<number>(count).fill(0));
  for (const { a, b } of matches) met[b]![a] = ++met[a]![b]!;
  const played = met.map((row) => row.reduce((sum, each) => sum + each, 0));
  const estimates = estimate(count, matches);
  const random = new Random(deriveSeed(seed, matches.length));
  const meetings = Math.ceil(MATCHES.most / (count - 1));
  const playsEveryone = count - 1 <= MATCHES.most;

  const isUncertain = estimates.map(
    (own, at) =>
      played[at]! < MATCHES.fewest ||
      (played[at]! < MATCHES.most && estimates.some((each) => each !== own && isClose(own, each))),
  );
  /** What a match would tell: most if it is even, new, and of use to both. */
  function worth(one: number, other: number): number {
    if (playsEveryone) return meetings - met[one]![other]!;
    if (!isUncertain[one]) return 0;
    const gap = estimates[one]!.strength - estimates[other]!.strength;
    const evenness = played[one]! < MATCHES.random ? 1 : 1 / Math.cosh(gap / 2) ** 2;
    const use = isUncertain[other] ? 1 : 0.1;
    return (evenness * use * (1 + random.float())) / (1 + met[one]![other]!) ** 2;
  }

  const free = new Set([...played.keys()].sort((one, other) => played[one]! - played[other]!));
  const wave: Pair[] = [];
  for (const one of [...free]) {
    if (!free.delete(one)) continue;
    let [best, most] = [one, 0];
    for (const other of free) {
      const value = worth(one, other);
      if (value > most) [best, most] = [other, value];
    }
    if (free.delete(best)) wave.push(one < best ? [one, best] : [best, one]);
    else free.add(one);
  }
  return wave;
}
