import { isInLine, type Size } from '../game/geometry.ts';
import type { Knowledge } from './knowledge.ts';
import { cellAt, indexCount, indexOf, indexesOf, STEPS, type CellIndex } from './cell-index.ts';

/** What the percepts say of each cell, whatever the prior. */
export interface Clues {
  readonly extent: Size;
  readonly visited: Uint8Array;
  /** Visited, or next to a visit without a breeze. */
  readonly hasNoPit: Uint8Array;
  readonly breezes: readonly CellIndex[];
  /** Where the Wumpus, dead or alive, would explain every stench and shot. */
  readonly wumpusCells: readonly CellIndex[];
  /** Where the gold may be, or was found. */
  readonly goldCells: readonly CellIndex[];
}

function findWumpusCells(
  knowledge: Knowledge,
  extent: Size,
  cells: readonly CellIndex[],
): CellIndex[] {
  const smelledAt = knowledge.rules.stenchOnWumpus ? [0, ...STEPS] : STEPS;
  const stenchesExplained = new Uint8Array(indexCount(extent));
  const isRuledOut = new Uint8Array(indexCount(extent));
  let stenches = 0;
  for (const visit of knowledge.visits) {
    const cell = indexOf(visit);
    if (visit.wumpusWasAlive) isRuledOut[cell] = 1;
    if (visit.stench) stenches++;
    for (const step of smelledAt) {
      if (visit.stench) stenchesExplained[cell + step]!++;
      else isRuledOut[cell + step] = 1;
    }
  }
  return cells.filter(
    (cell) =>
      !isRuledOut[cell] &&
      stenchesExplained[cell] === stenches &&
      knowledge.shots.every(
        ({ from, facing, hit }) => isInLine(from, facing, cellAt(cell)) === hit,
      ),
  );
}

/** `extent` is the largest that the cave may be. */
export function cluesOf(knowledge: Knowledge, extent: Size): Clues {
  const visited = new Uint8Array(indexCount(extent));
  const hasNoPit = new Uint8Array(indexCount(extent));
  const breezes: CellIndex[] = [];
  for (const visit of knowledge.visits) {
    const cell = indexOf(visit);
    visited[cell] = hasNoPit[cell] = 1;
    if (visit.breeze) breezes.push(cell);
    else for (const step of STEPS) hasNoPit[cell + step] = 1;
  }
  const cells = indexesOf(extent);
  return {
    extent,
    visited,
    hasNoPit,
    breezes,
    wumpusCells: findWumpusCells(knowledge, extent, cells),
    goldCells: knowledge.gold ? [indexOf(knowledge.gold)] : cells.filter((cell) => !visited[cell]),
  };
}

/** The chance of each thing at each cell. A cell outside the cave holds nothing. */
export interface Chances {
  readonly inside: Float64Array;
  readonly pit: Float64Array;
  readonly wumpus: Float64Array;
  readonly gold: Float64Array;
  /** Of a pit or the live Wumpus. */
  readonly risk: Float64Array;
}

export function noChances(extent: Size): Chances {
  const zeros = (): Float64Array => new Float64Array(indexCount(extent));
  return { inside: zeros(), pit: zeros(), wumpus: zeros(), gold: zeros(), risk: zeros() };
}

/** Turns sums of weights into chances. Dividing last keeps what is certain at exactly 1. */
export function normalize(chances: Chances, extent: Size, total: number): Chances {
  const cells = indexesOf(extent);
  for (const weights of Object.values(chances) as Float64Array[]) {
    for (const cell of cells) weights[cell]! /= total;
  }
  return chances;
}
