import { MAX_SIDE, type Cell, type Size } from '../game/geometry.ts';

/**
 * A cell as one number, for indexing arrays. The cave gets a margin all round, so that every cell
 * has four neighbours and loops need no test for the edge.
 */
export type CellIndex = number;

const ROW = MAX_SIDE + 2;

/** From a cell to its neighbours, in the order of `DIRECTIONS`. */
export const STEPS: readonly number[] = [1, ROW, -1, -ROW];

export const START: CellIndex = ROW + 1;

export function indexOf({ x, y }: Cell): CellIndex {
  return START + y * ROW + x;
}

export function cellAt(index: CellIndex): Cell {
  return { x: (index % ROW) - 1, y: Math.floor(index / ROW) - 1 };
}

/** The length of an array that covers a cave and its margin. */
export function indexCount({ height }: Size): number {
  return (height + 2) * ROW;
}

export function indexesOf({ width, height }: Size): CellIndex[] {
  const indexes: CellIndex[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) indexes.push(START + y * ROW + x);
  }
  return indexes;
}

export function isIndexInside(index: CellIndex, { width, height }: Size): boolean {
  const column = index % ROW;
  return column >= 1 && column <= width && index >= ROW && index < (height + 1) * ROW;
}
