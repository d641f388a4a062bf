import { noChances, normalize, type Chances, type Clues } from './clues.ts';
import type { Size } from '../game/geometry.ts';
import { PitLayouts } from './pit-layouts.ts';
import { isIndexInside, indexesOf, STEPS, type CellIndex } from './cell-index.ts';

/** One size that the cave may have. Given it, pits, Wumpus and gold are independent. */
export interface Hypothesis {
  readonly cells: readonly CellIndex[];
  /** The chance of the percepts in a cave of this size, up to a factor common to all sizes. */
  readonly weight: number;
  readonly pits: PitLayouts;
  readonly wumpusCells: readonly CellIndex[];
  readonly goldCells: readonly CellIndex[];
}

function pitLayoutsIn(size: Size, clues: Clues, pitChance: number): PitLayouts | undefined {
  const groups = clues.breezes.map((breeze) =>
    STEPS.map((step) => breeze + step).filter(
      (cell) => !clues.hasNoPit[cell] && isIndexInside(cell, size),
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
    const wumpusCells = clues.wumpusCells.filter((cell) => isIndexInside(cell, size));
    const goldCells = clues.goldCells.filter((cell) => isIndexInside(cell, size));
    if (!pits || wumpusCells.length === 0 || goldCells.length === 0) continue;
    const cells = indexesOf(size);
    const offStart = cells.length - 1;
    let weight = pits.weight * (wumpusCells.length / offStart) * (goldCells.length / offStart);
    // Still air at the edge of what is known makes a wall more likely than a cell without a pit.
    for (const cell of cells) {
      if (clues.hasNoPit[cell] && !isIndexInside(cell, reached)) weight *= 1 - pitChance;
    }
    hypotheses.push({ cells, weight, pits, wumpusCells, goldCells });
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
  for (const { cells, weight, pits, wumpusCells, goldCells } of hypotheses) {
    total += weight;
    for (const cell of goldCells) chances.gold[cell]! += weight / goldCells.length;
    for (const cell of wumpusCells) wumpusHere[cell] = 1 / wumpusCells.length;
    for (const cell of cells) {
      const pit = clues.hasNoPit[cell] ? 0 : (pits.chances.get(cell) ?? pitChance);
      const wumpus = wumpusHere[cell]!;
      chances.inside[cell]! += weight;
      chances.pit[cell]! += weight * pit;
      chances.wumpus[cell]! += weight * wumpus;
      chances.risk[cell]! += weight * (wumpusIsAlive ? 1 - (1 - pit) * (1 - wumpus) : pit);
    }
  }
  return normalize(chances, clues.extent, total);
}
