import { FIRST_COLUMN_OFF, FIRST_ROW_OFF, type PackedView } from '../robot/view.ts';

/** What a cell holds, other than a robot's index plus 1. An enum compiles to literals. */
export enum Cell {
  empty = 0,
  wall = 0xffff,
}

/**
 * Who stands where, in one flat array. A wall around the field spares moves and looks their bounds
 * checks. No operation's cost depends on the area.
 */
export class Field {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint16Array;
  /** How far apart in `cells` two rows are. */
  readonly stride: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.cells = new Uint16Array(this.stride * (height + 2));
    this.cells.fill(Cell.wall, 0, this.stride).fill(Cell.wall, -this.stride);
    for (let y = 0; y < height; y++) {
      this.cells[this.indexOf(-1, y)] = this.cells[this.indexOf(width, y)] = Cell.wall;
    }
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** What a cell of the field holds. */
  at(x: number, y: number): number {
    return this.cells[this.indexOf(x, y)]!;
  }

  /** The 3 x 3 cells around any point, as the robot on the cell `self` sees them. */
  packView(x: number, y: number, self: number): PackedView {
    let packed = 0;
    for (let row = 0; row < 3; row++) {
      if (!this.contains(x + row - 1, 0)) packed |= FIRST_COLUMN_OFF << row;
      if (!this.contains(0, y + row - 1)) packed |= FIRST_ROW_OFF << row;
      for (let column = 0; column < 3; column++) {
        if (!this.contains(x + column - 1, y + row - 1)) continue;
        const cell = this.indexOf(x + column - 1, y + row - 1);
        if (this.cells[cell] !== Cell.empty && cell !== self) packed |= 1 << (3 * row + column);
      }
    }
    return packed;
  }

  /** `packView` for the robot on this very cell, which is the common case. */
  packViewAround(cell: number): PackedView {
    const { cells, stride } = this;
    const upLeft = cells[cell - stride - 1]!;
    const up = cells[cell - stride]!;
    const upRight = cells[cell - stride + 1]!;
    const left = cells[cell - 1]!;
    const right = cells[cell + 1]!;
    const downLeft = cells[cell + stride - 1]!;
    const down = cells[cell + stride]!;
    const downRight = cells[cell + stride + 1]!;
    if ((upLeft | up | upRight | left | right | downLeft | down | downRight) === 0) return 0;
    // Branches would often be mispredicted here. Negating sets the sign bit of a cell that is taken,
    // and only a wall carries into bit 16 when 1 is added.
    const taken =
      ((0 - upLeft) >>> 31) |
      (((0 - up) >>> 31) << 1) |
      (((0 - upRight) >>> 31) << 2) |
      (((0 - left) >>> 31) << 3) |
      (((0 - right) >>> 31) << 5) |
      (((0 - downLeft) >>> 31) << 6) |
      (((0 - down) >>> 31) << 7) |
      (((0 - downRight) >>> 31) << 8);
    const walls =
      ((left + 1) >> 16) |
      (((right + 1) >> 16) << 2) |
      (((up + 1) >> 16) << 3) |
      (((down + 1) >> 16) << 5);
    return taken | (walls << 9);
  }
}
