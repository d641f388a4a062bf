import type { Action } from '../game/actions.ts';
import { cellAhead, cellsOf, DIRECTIONS, isInLine, isInside, isNextTo } from '../game/geometry.ts';
import type { Cell, Direction } from '../game/geometry.ts';
import { cluesOf } from '../inference/clues.ts';
import type { Knowledge } from '../inference/knowledge.ts';
import { poseOf, Routes } from '../inference/routes.ts';
import { cellAt, indexOf } from '../inference/cell-index.ts';
import { COURSE_SIZE } from '../game/world.ts';

// The solver's 4 x 4 cave. A cell is a number from 0 to 15, a set of cells has one bit for each,
// and a pose is `cell * 4 + direction`.

/** A set of cells. */
export type Mask = number;

export const EVERY_CELL: Mask = 0xffff;
export const POSE_COUNT = 64;

export const CELLS: readonly Cell[] = /* @__PURE__ */ cellsOf(COURSE_SIZE);

const bitOf = ({ x, y }: Cell): number => y * COURSE_SIZE.width + x;

function bitboardPose(cell: Cell, facing: Direction): number {
  return bitOf(cell) * 4 + DIRECTIONS.indexOf(facing);
}

function maskOf(cells: readonly Cell[]): Mask {
  return cells.reduce((mask, cell) => mask | (1 << bitOf(cell)), 0);
}

export function countCells(mask: Mask): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function lowestCell(mask: Mask): number {
  return 31 - Math.clz32(mask & -mask);
}

/** All that matters about a 4 x 4 game in progress: what is known, and where the player stands. */
export interface Situation {
  readonly visited: Mask;
  readonly breezy: Mask;
  /** Where the Wumpus may be. */
  readonly wumpus: Mask;
  /** Where the gold may be, or was found. */
  readonly gold: Mask;
  readonly wumpusIsAlive: boolean;
  readonly hasGold: boolean;
  readonly arrows: number;
  readonly pose: number;
}

export function situationOf(knowledge: Knowledge): Situation {
  const { wumpusCells, goldCells } = cluesOf(knowledge, COURSE_SIZE);
  const { visits, wumpusIsAlive, hasGold, arrows } = knowledge;
  return {
    visited: maskOf(visits),
    breezy: maskOf(visits.filter(({ breeze }) => breeze)),
    wumpus: maskOf(wumpusCells.map(cellAt)),
    gold: maskOf(goldCells.map(cellAt)),
    wumpusIsAlive,
    hasGold,
    arrows,
    pose: bitboardPose(knowledge.cell, knowledge.facing),
  };
}

function forEachPose<T>(make: (cell: Cell, facing: Direction) => T): T[] {
  return CELLS.flatMap((cell) => DIRECTIONS.map((facing) => make(cell, facing)));
}

/** Tables about the cave, and the distances within each set of visited cells. */
export class Bitboard {
  readonly neighbours = CELLS.map((cell) => maskOf(CELLS.filter((other) => isNextTo(cell, other))));
  /** For each pose, the cells that an arrow crosses. */
  readonly lines = forEachPose((from, facing) =>
    maskOf(CELLS.filter((cell) => isInLine(from, facing, cell))),
  );
  /** For each pose, that after a step forward; at a wall, itself. */
  readonly ahead = forEachPose((cell, facing) => {
    const next = cellAhead(cell, facing);
    return bitboardPose(isInside(next, COURSE_SIZE) ? next : cell, facing);
  });
  readonly #routePoses = forEachPose(poseOf);
  /** For each set of visited cells, a row for each pose: filled in when it is first needed. */
  readonly #distances = new Array<Uint8Array | undefined>(EVERY_CELL + 1).fill(undefined);

  /** The number of actions between two poses within the visited cells. */
  distance(visited: Mask, from: number, to: number): number {
    const table = (this.#distances[visited] ??= new Uint8Array(POSE_COUNT * POSE_COUNT));
    const row = from * POSE_COUNT;
    // Only an unfilled row has no distance to the pose one turn away.
    if (table[row + (from ^ 1)] === 0) {
      const routes = this.#routes(visited, from);
      this.#routePoses.forEach((pose, i) => (table[row + i] = routes.costTo(pose)));
    }
    return table[row + to]!;
  }

  /** The number of actions to the exit, facing either way in which one can arrive. */
  distanceHome(visited: Mask, from: number): number {
    if (from >> 2 === 0) return 0;
    return Math.min(this.distance(visited, from, 2), this.distance(visited, from, 3));
  }

  actionsTo(visited: Mask, from: number, to: number): Action[] {
    return this.#routes(visited, from).actionsTo(this.#routePoses[to]!);
  }

  #routes(visited: Mask, from: number): Routes {
    const cells = CELLS.filter((cell) => visited & (1 << bitOf(cell))).map(indexOf);
    return new Routes(this.#routePoses[from]!, COURSE_SIZE, (index) => cells.includes(index));
  }
}
