import type { Point } from './offsets.ts';
import type { Scenario, Wall } from './scenario.ts';

/** What every robot knows of a field's walls. */
export type Walls = Pick<WallMap, 'has' | 'blocksLine'>;

/** Which cells are walls, and the rule for what they hide. */
export class WallMap {
  /** 1 for a wall, row by row. */
  private readonly cells: Uint8Array;
  /** How many cells are not walls. */
  readonly openCells: number = 0;

  /** Undefined for a scenario without walls. */
  static of({ width, height, walls }: Scenario): WallMap | undefined {
    return walls?.length ? new WallMap(width, height, walls) : undefined;
  }

  /** It sweeps down the rows, so that large walls on top of each other cost no more than small ones. */
  private constructor(
    readonly width: number,
    readonly height: number,
    readonly rectangles: readonly Wall[],
  ) {
    const changesByRow: { wall: Wall; by: number }[][] = [];
    for (const wall of rectangles) {
      (changesByRow[wall.top] ??= []).push({ wall, by: 1 });
      (changesByRow[wall.bottom + 1] ??= []).push({ wall, by: -1 });
    }
    // How many more walls cover each cell of the current row than cover the cell to its left.
    const rises = new Int32Array(width + 1);
    this.cells = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      for (const { wall, by } of changesByRow[y] ?? []) {
        rises[wall.left]! += by;
        rises[wall.right + 1]! -= by;
      }
      for (let x = 0, covering = 0; x < width; x++) {
        covering += rises[x]!;
        if (covering > 0) this.cells[y * width + x] = 1;
        else this.openCells++;
      }
    }
  }

  has(x: number, y: number): boolean {
    return this.contains(x, y) && this.cells[y * this.width + x] === 1;
  }

  /** Whether a wall lies on the line from a cell to the cell `dx`, `dy` from it. */
  blocksLine(x: number, y: number, dx: number, dy: number): boolean {
    return this.firstOnLine(x, y, dx, dy) !== undefined;
  }

  /**
   * The first wall on the line from the centre of a cell to that of the cell `dx`, `dy` from it.
   * The line must pass through the inside of the wall's cell: touching a corner is not enough.
   */
  firstOnLine(x: number, y: number, dx: number, dy: number): Point | undefined {
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    // Positive if the line leaves this cell by a side, negative by its top or bottom, 0 by a corner.
    let lean = across - down;
    for (let bordersLeft = across + down; bordersLeft > 0;) {
      const leanHere = lean;
      if (leanHere >= 0) {
        x += Math.sign(dx);
        lean -= 2 * down;
        bordersLeft--;
      }
      if (leanHere <= 0) {
        y += Math.sign(dy);
        lean += 2 * across;
        bordersLeft--;
      }
      if (!this.contains(x, y)) return undefined;
      if (this.cells[y * this.width + x] === 1) return { x, y };
    }
    return undefined;
  }

  private contains(x: number, y: number): boolean {
    return (x | 0) === x && (y | 0) === y && x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
}
