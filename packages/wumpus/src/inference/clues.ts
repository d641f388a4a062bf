import { isInLine, type Size } from '../game/geometry.ts';
import type { Knowledge } from './knowledge.ts';
import { cellAt, indexCount, indexOf, indexesOf, STEPS, type CellIndex } from './cell-index.ts';

/** What the percepts say of each cell, whatever the prior. */
export interface Clues {
  readonly knowledge: Knowledge;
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

/** `extent` is the largest that the cave may be. */
export function cluesOf(knowledge: Knowledge, extent: Size): Clues {
  const { visits, shots, gold, rules } = knowledge;
  const smelledAt = rules.stenchOnWumpus ? [0, ...STEPS] : STEPS;
  const visited = new Uint8Array(indexCount(extent));
  const hasNoPit = new Uint8Array(visited.length);
  const hasNoWumpus = new Uint8Array(visited.length);
  const breezes: CellIndex[] = [];
  const stenches: CellIndex[] = [];
  for (const visit of visits) {
    const cell = indexOf(visit);
    visited[cell] = hasNoPit[cell] = 1;
    if (visit.wumpusWasAlive) hasNoWumpus[cell] = 1;
    if (visit.breeze) breezes.push(cell);
    else for (const step of STEPS) hasNoPit[cell + step] = 1;
    if (visit.stench) stenches.push(cell);
    else for (const step of smelledAt) hasNoWumpus[cell + step] = 1;
  }
  const mayHoldWumpus = (cell: CellIndex): boolean =>
    !hasNoWumpus[cell] &&
    stenches.every((stench) => smelledAt.includes(cell - stench)) &&
    shots.every(({ from, facing, hit }) => isInLine(from, facing, cellAt(cell)) === hit);
  const cells = indexesOf(extent);
  const wumpusCells = cells.filter(mayHoldWumpus);
  const goldCells = gold ? [indexOf(gold)] : cells.filter((cell) => !visited[cell]);
  return { knowledge, extent, visited, hasNoPit, breezes, wumpusCells, goldCells };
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
