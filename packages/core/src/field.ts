import { FIRST_COLUMN_OFF, FIRST_ROW_OFF, type Glimpse } from './view.ts';

export const NOBODY = -1;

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

  /** The robot on a cell of the field, or `NOBODY`. */
  at(x: number, y: number): number {
    return this.cells[(y + 1) * this.stride + x + 1]! - 1;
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
        if (robot !== NOBODY && robot !== self) glimpse |= 1 << (3 * row + column);
      }
    }
    return glimpse;
  }

  /** `glimpse` for the robot on this very cell: the common case, without branches. */
  glimpseAround(x: number, y: number): Glimpse {
    const { cells, stride } = this;
    const above = y * stride + x;
    const beside = above + stride;
    const below = beside + stride;
    return (
      isPositive(cells[above]!) |
      (isPositive(cells[above + 1]!) << 1) |
      (isPositive(cells[above + 2]!) << 2) |
      (isPositive(cells[beside]!) << 3) |
      (isPositive(cells[beside + 2]!) << 5) |
      (isPositive(cells[below]!) << 6) |
      (isPositive(cells[below + 1]!) << 7) |
      (isPositive(cells[below + 2]!) << 8) |
      (isPositive(1 - x) * FIRST_COLUMN_OFF) |
      (isPositive(x + 2 - this.width) * (FIRST_COLUMN_OFF << 2)) |
      (isPositive(1 - y) * FIRST_ROW_OFF) |
      (isPositive(y + 2 - this.height) * (FIRST_ROW_OFF << 2))
    );
  }
}

/** 1 or 0. */
const isPositive = (value: number): number => (0 - value) >>> 31;
