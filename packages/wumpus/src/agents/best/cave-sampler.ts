import type { Random } from '@robotwar/core';
import type { Clues } from '../../inference/clues.ts';
import type { Hypothesis } from '../../inference/scattered-pits.ts';
import { spotCount, type Spot } from '../../inference/cell-index.ts';

/** A cave drawn from the posterior, in which a plan can be tried out. The gold is not placed. */
export interface ImaginedCave {
  readonly inside: Uint8Array;
  readonly pits: Uint8Array;
  readonly wumpus: Spot;
  /** How many cells may hold the gold, all equally likely. */
  readonly goldCells: number;
}

/** Draws `count` caves, each size as often as its chance says. Each is valid until the next. */
export function* imagineCaves(
  hypotheses: readonly Hypothesis[],
  clues: Clues,
  pitChance: number,
  count: number,
  random: Random,
): Generator<ImaginedCave> {
  const total = hypotheses.reduce((sum, { weight }) => sum + weight, 0);
  let due = 0.5;
  for (const { spots, weight, pits: layouts, wumpusSpots, goldSpots } of hypotheses) {
    const inside = new Uint8Array(spotCount(clues.extent));
    const pits = new Uint8Array(inside.length);
    for (const spot of spots) inside[spot] = 1;
    const doubtful = spots.filter((spot) => !clues.hasNoPit[spot] && !layouts.chances.has(spot));
    for (due += (count * weight) / total; due >= 1; due--) {
      for (const spot of doubtful) pits[spot] = random.float() < pitChance ? 1 : 0;
      layouts.sample(random, pits);
      yield { inside, pits, wumpus: random.pick(wumpusSpots), goldCells: goldSpots.length };
    }
  }
}
