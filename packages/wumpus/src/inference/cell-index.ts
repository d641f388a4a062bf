import { DIRECTIONS, MAX_SIDE, type Cell, type Direction, type Size } from '../game/geometry.ts';

/**
 * A cell as one number, for indexing arrays. The cave gets a margin all round, so that every cell
 * has four neighbours and loops need no test for the edge.
 */
export type Spot = number;

/** A spot and a facing as one number: `spot * 4 + direction`. */
export type Pose = number;

const ROW = MAX_SIDE + 2;

/** From a spot to its neighbours, in the order of `DIRECTIONS`. */
export const STEPS: readonly number[] = [1, ROW, -1, -ROW];

export const START: Spot = ROW + 1;

export function spotOf({ x, y }: Cell): Spot {
  return START + y * ROW + x;
}

export function cellAt(spot: Spot): Cell {
  return { x: (spot % ROW) - 1, y: Math.floor(spot / ROW) - 1 };
}

export function poseOf(cell: Cell, facing: Direction): Pose {
  return spotOf(cell) * 4 + DIRECTIONS.indexOf(facing);
}

/** The length of an array that covers a cave and its margin. */
export function spotCount({ height }: Size): number {
  return (height + 2) * ROW;
}

export function spotsOf({ width, height }: Size): Spot[] {
  const spots: Spot[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) spots.push(START + y * ROW + x);
  }
  return spots;
}

export function isSpotInside(spot: Spot, { width, height }: Size): boolean {
  const column = spot % ROW;
  return column >= 1 && column <= width && spot >= ROW && spot < (height + 1) * ROW;
}
