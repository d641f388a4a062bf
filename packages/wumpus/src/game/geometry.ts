/** Counted from 0, from the bottom left, in every rule set. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Anticlockwise, so that a left turn is the next one. */
export const DIRECTIONS = ['right', 'up', 'left', 'down'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** Where the player starts, and can climb out. */
export const EXIT: Cell = Object.freeze({ x: 0, y: 0 });

export const MIN_SIDE = 2;
export const MAX_SIDE = 32;
export const SIZE_LIMITS = `${MIN_SIDE} to ${MAX_SIDE} cells each way`;

export function isValidSide(side: number): boolean {
  return Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
}

export function checkSize({ width, height }: Size): void {
  if (isValidSide(width) && isValidSide(height)) return;
  throw new RangeError(`a cave is ${SIZE_LIMITS}, not ${width} x ${height}`);
}

export function turned(facing: Direction, side: 'left' | 'right'): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(facing) + (side === 'left' ? 1 : 3)) % 4]!;
}

export function cellAhead({ x, y }: Cell, facing: Direction): Cell {
  if (facing === 'right') return { x: x + 1, y };
  if (facing === 'left') return { x: x - 1, y };
  return { x, y: facing === 'up' ? y + 1 : y - 1 };
}

export function isInside({ x, y }: Cell, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isNextTo(a: Cell, b: Cell): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

/** Whether an arrow shot from one cell would cross the other. */
export function isInLine(from: Cell, facing: Direction, target: Cell): boolean {
  if (facing === 'right') return target.y === from.y && target.x > from.x;
  if (facing === 'left') return target.y === from.y && target.x < from.x;
  return target.x === from.x && (facing === 'up' ? target.y > from.y : target.y < from.y);
}

/** Row by row from the bottom, so that a cell's index is `y * width + x`. */
export function cellsOf({ width, height }: Size): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells.push({ x, y });
  }
  return cells;
}
