import { noChances, normalize, type Chances, type Clues } from './clues.ts';
import type { Size } from '../game/geometry.ts';
import { PitLayouts } from './pit-layouts.ts';
import { isSpotInside, spotsOf, STEPS, type Spot } from './cell-index.ts';

/** One size that the cave may have. Given it, pits, Wumpus and gold are independent. */
export interface Hypothesis {
  readonly size: Size;
  readonly spots: readonly Spot[];
  /** The chance of the percepts in a cave of this size, up to a factor common to all sizes. */
  readonly weight: number;
  readonly pits: PitLayouts;
  readonly wumpusSpots: readonly Spot[];
  readonly goldSpots: readonly Spot[];
}

function pitLayoutsIn(size: Size, clues: Clues, pitChance: number): PitLayouts | undefined {
  const groups = clues.breezes.map((breeze) =>
    STEPS.map((step) => breeze + step).filter(
      (spot) => !clues.hasNoPit[spot] && isSpotInside(spot, size),
    ),
  );
  return groups.every((group) => group.length > 0) ? new PitLayouts(groups, pitChance) : undefined;
}

/** Those of the equally likely sizes that fit the clues, each weighed by how well it does. */
export function weighSizes(
  sizes: readonly Size[],
  clues: Clues,
  reached: Size,
  pitChance: number,
): Hypothesis[] {
  // Breezes tell only whether the cave goes on beyond the visited cells, not how far.
  const layouts = new Map<number, PitLayouts | undefined>();
  const hypotheses: Hypothesis[] = [];
  for (const size of sizes) {
    const kind = (size.width > reached.width ? 1 : 0) + (size.height > reached.height ? 2 : 0);
    if (!layouts.has(kind)) layouts.set(kind, pitLayoutsIn(size, clues, pitChance));
    const pits = layouts.get(kind);
    const wumpusSpots = clues.wumpusSpots.filter((spot) => isSpotInside(spot, size));
    const goldSpots = clues.goldSpots.filter((spot) => isSpotInside(spot, size));
    if (!pits || wumpusSpots.length === 0 || goldSpots.length === 0) continue;
    const spots = spotsOf(size);
    const offStart = spots.length - 1;
    let weight = pits.weight * (wumpusSpots.length / offStart) * (goldSpots.length / offStart);
    // Still air at the edge of what is known makes a wall more likely than a cell without a pit.
    for (const spot of spots) {
      if (clues.hasNoPit[spot] && !isSpotInside(spot, reached)) weight *= 1 - pitChance;
    }
    hypotheses.push({ size, spots, weight, pits, wumpusSpots, goldSpots });
  }
  return hypotheses;
}

export function scatteredPitChances(
  hypotheses: readonly Hypothesis[],
  clues: Clues,
  pitChance: number,
  wumpusIsAlive: boolean,
): Chances {
  const chances = noChances(clues.extent);
  const wumpusHere = new Float64Array(chances.wumpus.length);
  let total = 0;
  for (const { spots, weight, pits, wumpusSpots, goldSpots } of hypotheses) {
    total += weight;
    for (const spot of goldSpots) chances.gold[spot]! += weight / goldSpots.length;
    for (const spot of wumpusSpots) wumpusHere[spot] = 1 / wumpusSpots.length;
    for (const spot of spots) {
      const pit = clues.hasNoPit[spot] ? 0 : (pits.chances.get(spot) ?? pitChance);
      const wumpus = wumpusHere[spot]!;
      chances.inside[spot]! += weight;
      chances.pit[spot]! += weight * pit;
      chances.wumpus[spot]! += weight * wumpus;
      chances.risk[spot]! += weight * (wumpusIsAlive ? 1 - (1 - pit) * (1 - wumpus) : pit);
    }
  }
  return normalize(chances, clues.extent, total);
}
