import type { Random } from '@robotwar/core';
import type { Clues } from '../../inference/clues.ts';
import type { Hypothesis } from '../../inference/scattered-pits.ts';
import { indexCount, type CellIndex } from '../../inference/cell-index.ts';

/** A cave drawn from the posterior, in which a plan can be tried out. The gold is not placed. */
export interface SampledCave {
  readonly inside: Uint8Array;
  readonly pits: Uint8Array;
  readonly wumpus: CellIndex;
  /** How many cells may hold the gold, all equally likely. */
  readonly goldCellCount: number;
}

/** Draws `count` caves, each size as often as its chance says. Each is valid until the next. */
export function* sampleCaves(
  hypotheses: readonly Hypothesis[],
  clues: Clues,
  pitChance: number,
  count: number,
  random: Random,
): Generator<SampledCave> {
  const total = hypotheses.reduce((sum, { weight }) => sum + weight, 0);
  let due = 0.5;
  for (const { cells, weight, pits: layouts, wumpusCells, goldCells } of hypotheses) {
    const inside = new Uint8Array(indexCount(clues.extent));
    const pits = new Uint8Array(inside.length);
    for (const cell of cells) inside[cell] = 1;
    const doubtful = cells.filter((cell) => !clues.hasNoPit[cell] && !layouts.chances.has(cell));
    for (due += (count * weight) / total; due >= 1; due--) {
      for (const cell of doubtful) pits[cell] = random.float() < pitChance ? 1 : 0;
      layouts.sample(random, pits);
      yield { inside, pits, wumpus: random.pick(wumpusCells), goldCellCount: goldCells.length };
    }
  }
}
