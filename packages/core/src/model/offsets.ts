/** A cell, counted from the robot: `dx` to the right and `dy` down. */
export interface Offset {
  readonly dx: number;
  readonly dy: number;
}

/** A cell, counted from 0 at the top left of the field. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The eight cells around a robot, clockwise, starting with up. Frozen: copy it to sort it. */
export const NEIGHBOURS: readonly Offset[] = Object.freeze(
  [
    { dx: 0, dy: -1 },
    { dx: 1, dy: -1 },
    { dx: 1, dy: 0 },
    { dx: 1, dy: 1 },
    { dx: 0, dy: 1 },
    { dx: -1, dy: 1 },
    { dx: -1, dy: 0 },
    { dx: -1, dy: -1 },
  ].map((offset) => Object.freeze(offset)),
);

/** How many moves away a cell is. A diagonal move counts as one. */
export function movesTo({ dx, dy }: Offset): number {
  return Math.max(Math.abs(dx), Math.abs(dy));
}

/** Every offset at a city-block distance from 1 to `range`, row by row. */
export function offsetsWithin(range: number): Offset[] {
  const offsets: Offset[] = [];
  for (let dy = -range; dy <= range; dy++) {
    const reach = range - Math.abs(dy);
    for (let dx = 0 - reach; dx <= reach; dx++) {
      if (dx !== 0 || dy !== 0) offsets.push({ dx, dy });
    }
  }
  return offsets;
}
