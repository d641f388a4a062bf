import type { Random } from '@robotwar/core';
import { noChances, normalize, type Chances, type Clues } from './clues.ts';
import type { Size } from '../game/geometry.ts';
import { PitLayouts } from './pit-layouts.ts';
import { indexCount, indexesOf, isIndexInside, STEPS, type CellIndex } from './cell-index.ts';

/** One size that the cave may have. Given it, pits, Wumpus and gold are independent. */
interface Hypothesis {
  readonly cells: readonly CellIndex[];
  /** The chance of the percepts in a cave of this size, up to a factor common to all sizes. */
  readonly weight: number;
  readonly pits: PitLayouts;
  readonly wumpusCells: readonly CellIndex[];
  readonly goldCells: readonly CellIndex[];
}

/** A cave drawn from the posterior, in which a plan can be tried out. The gold is not placed. */
export interface SampledCave {
  readonly inside: Uint8Array;
  readonly pits: Uint8Array;
  readonly wumpus: CellIndex;
  /** How many cells may hold the gold, all equally likely. */
  readonly goldCellCount: number;
}

/** The caves that fit the clues, if each cell has the same chance of a pit. */
export class ScatteredPits {
  /** Those of the equally likely sizes that fit, each weighed by how well it does. */
  readonly hypotheses: Hypothesis[] = [];
  #totalWeight = 0;

  constructor(
    sizes: readonly Size[],
    private readonly clues: Clues,
    readonly pitChance: number,
  ) {
    const { reached } = clues.knowledge;
    for (const size of sizes) {
      const pits = this.#layoutsIn(size);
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
      this.hypotheses.push({ cells, weight, pits, wumpusCells, goldCells });
      this.#totalWeight += weight;
    }
  }

  chances(): Chances {
    const { extent, hasNoPit } = this.clues;
    const { wumpusIsAlive } = this.clues.knowledge;
    const chances = noChances(extent);
    const wumpusHere = new Float64Array(chances.wumpus.length);
    for (const { cells, weight, pits, wumpusCells, goldCells } of this.hypotheses) {
      for (const cell of goldCells) chances.gold[cell]! += weight / goldCells.length;
      for (const cell of wumpusCells) wumpusHere[cell] = 1 / wumpusCells.length;
      for (const cell of cells) {
        const pit = hasNoPit[cell] ? 0 : (pits.chances.get(cell) ?? this.pitChance);
        const wumpus = wumpusHere[cell]!;
        chances.inside[cell]! += weight;
        chances.pit[cell]! += weight * pit;
        chances.wumpus[cell]! += weight * wumpus;
        chances.risk[cell]! += weight * (wumpusIsAlive ? 1 - (1 - pit) * (1 - wumpus) : pit);
      }
    }
    return normalize(chances, extent, this.#totalWeight);
  }

  /** Draws `count` caves, each size as often as its chance says. Each is valid until the next. */
  *sample(count: number, random: Random): Generator<SampledCave> {
    const { extent, hasNoPit } = this.clues;
    let due = 0.5;
    for (const { cells, weight, pits: layouts, wumpusCells, goldCells } of this.hypotheses) {
      const inside = new Uint8Array(indexCount(extent));
      const pits = new Uint8Array(inside.length);
      for (const cell of cells) inside[cell] = 1;
      const doubtful = cells.filter((cell) => !hasNoPit[cell] && !layouts.chances.has(cell));
      for (due += (count * weight) / this.#totalWeight; due >= 1; due--) {
        for (const cell of doubtful) pits[cell] = random.float() < this.pitChance ? 1 : 0;
        layouts.sample(random, pits);
        yield { inside, pits, wumpus: random.pick(wumpusCells), goldCellCount: goldCells.length };
      }
    }
  }

  #layoutsIn(size: Size): PitLayouts | undefined {
    const { breezes, hasNoPit } = this.clues;
    const mayHoldPit = (cell: CellIndex): boolean => !hasNoPit[cell] && isIndexInside(cell, size);
    const groups = breezes.map((breeze) => STEPS.map((step) => breeze + step).filter(mayHoldPit));
    const isExplained = groups.every((group) => group.length > 0);
    return isExplained ? new PitLayouts(groups, this.pitChance) : undefined;
  }
}
