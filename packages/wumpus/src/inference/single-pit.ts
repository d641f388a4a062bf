import { noChances, normalize, type Chances, type Clues } from './clues.ts';
import { spotsOf, STEPS, type Spot } from './cell-index.ts';

/** For each spot of `own`, the ways to place two other things, each on one of its own spots. */
function countWorlds(
  own: readonly Spot[],
  others: readonly [readonly Spot[], readonly Spot[]],
  mayShare: boolean,
  counts: Float64Array,
): number {
  const [a, b] = [new Set(others[0]), new Set(others[1])];
  const both = new Set(others[0].filter((spot) => b.has(spot)));
  let total = 0;
  for (const spot of own) {
    const elsewhere = (spots: Set<Spot>): number => spots.size - (spots.has(spot) ? 1 : 0);
    counts[spot] = mayShare ? a.size * b.size : elsewhere(a) * elsewhere(b) - elsewhere(both);
    total += counts[spot];
  }
  return total;
}

/** The chances in a cave with one pit, by counting worlds; undefined if none fits the clues. */
export function singlePitChances(
  clues: Clues,
  mayShare: boolean,
  wumpusIsAlive: boolean,
): Chances | undefined {
  const { extent, wumpusSpots, goldSpots } = clues;
  const spots = spotsOf(extent);
  const pitSpots = spots.filter(
    (spot) =>
      !clues.hasNoPit[spot] && clues.breezes.every((breeze) => STEPS.includes(breeze - spot)),
  );
  const chances = noChances(extent);
  const total = countWorlds(pitSpots, [wumpusSpots, goldSpots], mayShare, chances.pit);
  if (total === 0) return undefined;
  countWorlds(wumpusSpots, [pitSpots, goldSpots], mayShare, chances.wumpus);
  countWorlds(goldSpots, [pitSpots, wumpusSpots], mayShare, chances.gold);
  for (const spot of spots) {
    const pit = chances.pit[spot]!;
    const wumpus = wumpusIsAlive ? chances.wumpus[spot]! : 0;
    chances.inside[spot] = total;
    chances.risk[spot] = pit + wumpus - (mayShare ? (pit * wumpus) / total : 0);
  }
  return normalize(chances, extent, total);
}
