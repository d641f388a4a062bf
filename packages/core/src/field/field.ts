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

/**
 * Who stands where, in one flat array. A wall around the field spares moves and looks their bounds
 * checks. No operation's cost depends on the area.
 */
export class Field {
  /** Change it only through `put` and `clear`. */
  readonly cells: Uint16Array;
  /** The same cells as `Seen`, a byte each, so that a look reads a row of three at once. */
  private readonly seen: DataView;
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
    this.seen = new DataView(new ArrayBuffer(this.cells.length + 1));
    for (let x = -1; x <= width; x++) for (const y of [-1, height]) this.buildWall(x, y);
    for (let y = 0; y < height; y++) for (const x of [-1, width]) this.buildWall(x, y);
    if (walls === undefined) return;
    if (walls.openCells < MOSTLY_WALLS * width * height) this.openCells = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (walls.has(x, y)) this.buildWall(x, y);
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

  /** Puts the robot with this index on a cell. */
  put(cell: number, robot: number): void {
    this.cells[cell] = robot + 1;
    this.seen.setUint8(cell, Seen.enemy);
  }

  clear(cell: number): void {
    this.cells[cell] = Cell.empty;
    this.seen.setUint8(cell, Seen.empty);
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
    for (let shift = 0, y = centreY - 1; y <= centreY + 1; y++) {
      for (let x = centreX - 1; x <= centreX + 1; x++, shift += 2) {
        const holder = this.at(x, y);
        if (holder === Cell.wall) packed |= Seen.wall << shift;
        else if (holder !== Cell.empty && this.isInSight(x, y, self)) {
          packed |= (this.isTeammate(holder, self.cell) ? Seen.friend : Seen.enemy) << shift;
        }
      }
    }
    return packed;
  }

  /** `packView` for the robot on this very cell, which is the common case. No neighbour is hidden. */
  packViewAround(cell: number): PackedView {
    const besideSelf = this.packRow(cell) & 0b110011;
    const packed =
      this.packRow(cell - this.stride) |
      (besideSelf << 6) |
      (this.packRow(cell + this.stride) << 12);
    return this.teamOf === undefined ? packed : this.withTeammates(packed, cell);
  }

  private buildWall(x: number, y: number): void {
    this.cells[this.indexOf(x, y)] = Cell.wall;
    this.seen.setUint8(this.indexOf(x, y), Seen.wall);
  }

  /** A cell and its two neighbours in the row, two bits each. */
  private packRow(middle: number): PackedView {
    const bytes = this.seen.getUint32(middle - 1, true);
    return (bytes | (bytes >> 6) | (bytes >> 12)) & 0b111111;
  }

  private isInSight(x: number, y: number, self: Point): boolean {
    const [dx, dy] = [x - self.x, y - self.y];
    return (dx !== 0 || dy !== 0) && !this.walls?.blocksLine(self.x, self.y, dx, dy);
  }

  private withTeammates(packed: PackedView, self: number): PackedView {
    const { cells, stride } = this;
    for (let shift = 0, row = self - stride; shift < 18; row += stride) {
      for (let cell = row - 1; cell <= row + 1; cell++, shift += 2) {
        if (cell !== self && this.isTeammate(cells[cell]!, self)) packed |= Seen.friend << shift;
      }
    }
    return packed;
  }
}
