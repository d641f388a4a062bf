import { FIRST_COLUMN_OFF, FIRST_ROW_OFF, type Glimpse } from './view.ts';

/** What a cell holds, other than a robot's index. An enum, because its members compile to literals. */
export enum Cell {
  empty = -1,
  unreachable = -2,
}

/** Who stands where. No operation's cost depends on the area. */
export class Field {
  readonly width: number;
  readonly height: number;
  /** A robot's index plus 1, or 0. An empty border spares a look around its bounds checks. */
  private readonly cells: Uint16Array;
  private readonly stride: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.cells = new Uint16Array(this.stride * (height + 2));
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The robot on a cell of the field, or `Cell.empty`. */
  at(x: number, y: number): number {
    return this.cells[(y + 1) * this.stride + x + 1]! - 1;
  }

  /** `at` for any cell, in the field or not. */
  probe(x: number, y: number): number {
    if (x >>> 0 >= this.width || y >>> 0 >= this.height) return Cell.unreachable;
    return this.cells[(y + 1) * this.stride + x + 1]! - 1;
  }

  /** Moves the robot on a cell to an empty one. */
  shift(x: number, y: number, dx: number, dy: number): void {
    const { cells, stride } = this;
    const from = (y + 1) * stride + x + 1;
    cells[from + dy * stride + dx] = cells[from]!;
    cells[from] = 0;
  }

  put(x: number, y: number, robot: number): void {
    this.cells[(y + 1) * this.stride + x + 1] = robot + 1;
  }

  /** The 3 x 3 cells around any point, as robot `self` sees them. */
  glimpse(x: number, y: number, self: number): Glimpse {
    let glimpse = 0;
    for (let row = 0; row < 3; row++) {
      if (!this.contains(x + row - 1, 0)) glimpse |= FIRST_COLUMN_OFF << row;
      if (!this.contains(0, y + row - 1)) glimpse |= FIRST_ROW_OFF << row;
      for (let column = 0; column < 3; column++) {
        if (!this.contains(x + column - 1, y + row - 1)) continue;
        const robot = this.at(x + column - 1, y + row - 1);
        if (robot !== Cell.empty && robot !== self) glimpse |= 1 << (3 * row + column);
      }
    }
    return glimpse;
  }

  /** `glimpse` for the robot on this very cell, which is the common case. */
  glimpseAround(x: number, y: number): Glimpse {
    const { cells, stride } = this;
    const above = y * stride + x;
    const beside = above + stride;
    const below = beside + stride;
    // Negating sets the sign bit if the cell is taken. Branches here would often be mispredicted.
    const enemies =
      ((0 - cells[above]!) >>> 31) |
      (((0 - cells[above + 1]!) >>> 31) << 1) |
      (((0 - cells[above + 2]!) >>> 31) << 2) |
      (((0 - cells[beside]!) >>> 31) << 3) |
      (((0 - cells[beside + 2]!) >>> 31) << 5) |
      (((0 - cells[below]!) >>> 31) << 6) |
      (((0 - cells[below + 1]!) >>> 31) << 7) |
      (((0 - cells[below + 2]!) >>> 31) << 8);
    const edges =
      ((x - 1) >>> 31) |
      (((this.width - 2 - x) >>> 31) << 2) |
      (((y - 1) >>> 31) << 3) |
      (((this.height - 2 - y) >>> 31) << 5);
    return enemies | (edges << 9);
  }
}
