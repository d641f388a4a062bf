import { isInLine, type Size } from '../game/geometry.ts';
import type { Knowledge } from './knowledge.ts';
import { cellAt, spotCount, spotOf, spotsOf, STEPS, type Spot } from './cell-index.ts';

/** What the percepts say of each spot, whatever the prior. */
export interface Clues {
  readonly extent: Size;
  readonly visited: Uint8Array;
  /** Visited, or next to a visit without a breeze. */
  readonly hasNoPit: Uint8Array;
  readonly breezes: readonly Spot[];
  /** Where the Wumpus, dead or alive, would explain every stench and shot. */
  readonly wumpusSpots: readonly Spot[];
  /** Where the gold may be, or was found. */
  readonly goldSpots: readonly Spot[];
}

function findWumpusSpots(knowledge: Knowledge, extent: Size, spots: readonly Spot[]): Spot[] {
  const smelledAt = knowledge.rules.stenchOnWumpus ? [0, ...STEPS] : STEPS;
  const stenchesExplained = new Uint8Array(spotCount(extent));
  const isRuledOut = new Uint8Array(spotCount(extent));
  let stenches = 0;
  for (const visit of knowledge.visits) {
    const spot = spotOf(visit);
    if (visit.wumpusWasAlive) isRuledOut[spot] = 1;
    if (visit.stench) stenches++;
    for (const step of smelledAt) {
      if (visit.stench) stenchesExplained[spot + step]!++;
      else isRuledOut[spot + step] = 1;
    }
  }
  return spots.filter(
    (spot) =>
      !isRuledOut[spot] &&
      stenchesExplained[spot] === stenches &&
      knowledge.shots.every(
        ({ from, facing, hit }) => isInLine(from, facing, cellAt(spot)) === hit,
      ),
  );
}

/** `extent` is the largest that the cave may be. */
export function cluesOf(knowledge: Knowledge, extent: Size): Clues {
  const visited = new Uint8Array(spotCount(extent));
  const hasNoPit = new Uint8Array(spotCount(extent));
  const breezes: Spot[] = [];
  for (const visit of knowledge.visits) {
    const spot = spotOf(visit);
    visited[spot] = hasNoPit[spot] = 1;
    if (visit.breeze) breezes.push(spot);
    else for (const step of STEPS) hasNoPit[spot + step] = 1;
  }
  const spots = spotsOf(extent);
  return {
    extent,
    visited,
    hasNoPit,
    breezes,
    wumpusSpots: findWumpusSpots(knowledge, extent, spots),
    goldSpots: knowledge.gold ? [spotOf(knowledge.gold)] : spots.filter((spot) => !visited[spot]),
  };
}

/** The chance of each thing at each spot. A spot outside the cave holds nothing. */
export interface Chances {
  readonly inside: Float64Array;
  readonly pit: Float64Array;
  readonly wumpus: Float64Array;
  readonly gold: Float64Array;
  /** Of a pit or the live Wumpus. */
  readonly risk: Float64Array;
}

export function noChances(extent: Size): Chances {
  const zeros = (): Float64Array => new Float64Array(spotCount(extent));
  return { inside: zeros(), pit: zeros(), wumpus: zeros(), gold: zeros(), risk: zeros() };
}

/** Turns sums of weights into chances. Dividing last keeps what is certain at exactly 1. */
export function normalize(chances: Chances, extent: Size, total: number): Chances {
  const spots = spotsOf(extent);
  for (const weights of Object.values(chances) as Float64Array[]) {
    for (const spot of spots) weights[spot]! /= total;
  }
  return chances;
}
