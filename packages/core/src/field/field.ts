import type { Point } from '../model/offsets.ts';
import type { WallMap } from '../model/walls.ts';
import { Seen, type PackedView } from '../robot/view.ts';

/** What a cell holds, other than a robot's index plus 1. An enum compiles to literals. */
export enum Cell {
  empty = 0,
  wall = 0xffff,
}

/** With this few cells open, drawing cells of the whole field would take too long to find one. */
const MOSTLY_WALLS = 1 / 16;

/** It has no branch, which would often be mispredicted. Only a wall carries into bit 16. */
function seenOf(holder: number): Seen {
  return ((0 - holder) >>> 31) + ((holder + 1) >> 16) * (Seen.wall - Seen.enemy);
}

/**
 * Who stands where, in one flat array. A wall around the field spares moves and looks their bounds
 * checks. No operation's cost depends on the area.
 */
export class Field {
  readonly cells: Uint16Array;
  /** How far apart in `cells` two rows are. */
  readonly stride: number;
  /** The places in `cells` that are not walls, listed only where they are few. */
  readonly openCells: number[] | undefined = undefined;

  /** `teamOf` gives each robot's team, in a battle with teams. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly walls?: WallMap,
    private readonly teamOf?: readonly number[],
  ) {
    this.stride = width + 2;
    this.cells = new Uint16Array(this.stride * (height + 2));
    this.cells.fill(Cell.wall, 0, this.stride).fill(Cell.wall, -this.stride);
    for (let y = 0; y < height; y++) {
      this.cells[this.indexOf(-1, y)] = this.cells[this.indexOf(width, y)] = Cell.wall;
    }
    if (walls === undefined) return;
    if (walls.openCells < MOSTLY_WALLS * width * height) this.openCells = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (walls.has(x, y)) this.cells[this.indexOf(x, y)] = Cell.wall;
        else this.openCells?.push(this.indexOf(x, y));
      }
    }
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** What a cell holds. All outside the field is wall. */
  at(x: number, y: number): number {
    return this.contains(x, y) ? this.cells[this.indexOf(x, y)]! : Cell.wall;
  }

  /** Whether a cell holds a teammate of the robot on the cell `self`. */
  isTeammate(holder: number, self: number): boolean {
    const { teamOf, cells } = this;
    if (teamOf === undefined || holder === Cell.empty || holder === Cell.wall) return false;
    return teamOf[holder - 1] === teamOf[cells[self]! - 1];
  }

  /** The 3 x 3 cells around any point, as a robot sees them. A wall hides those behind it. */
  packView(centreX: number, centreY: number, self: Point & { readonly cell: number }): PackedView {
    let packed = 0;
    for (let place = 0, y = centreY - 1; y <= centreY + 1; y++) {
      for (let x = centreX - 1; x <= centreX + 1; x++, place++) {
        const holder = this.at(x, y);
        if (holder === Cell.wall) packed |= Seen.wall << place;
        else if (holder !== Cell.empty && this.isInSight(x, y, self)) {
          packed |= (this.isTeammate(holder, self.cell) ? Seen.friend : Seen.enemy) << place;
        }
      }
    }
    return packed;
  }

  /** `packView` for the robot on this very cell, which is the common case. No neighbour is hidden. */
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
    const packed =
      seenOf(upLeft) |
      (seenOf(up) << 1) |
      (seenOf(upRight) << 2) |
      (seenOf(left) << 3) |
      (seenOf(right) << 5) |
      (seenOf(downLeft) << 6) |
      (seenOf(down) << 7) |
      (seenOf(downRight) << 8);
    return this.teamOf === undefined ? packed : this.withTeammates(packed, cell);
  }

  private isInSight(x: number, y: number, self: Point): boolean {
    const [dx, dy] = [x - self.x, y - self.y];
    return (dx !== 0 || dy !== 0) && !this.walls?.blocksLine(self.x, self.y, dx, dy);
  }

  private withTeammates(packed: PackedView, self: number): PackedView {
    const { cells, stride } = this;
    for (let place = 0, row = self - stride; place < 9; row += stride) {
      for (let cell = row - 1; cell <= row + 1; cell++, place++) {
        if (cell !== self && this.isTeammate(cells[cell]!, self)) packed |= Seen.friend << place;
      }
    }
    return packed;
  }
}
