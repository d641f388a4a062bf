import type { Point, Scenario } from '@robotwar/core';

export type Size = Pick<Scenario, 'width' | 'height'>;

export const LARGEST_CELL = 96;
/** A press that moves no further is a tap. */
export const TAP_SLACK = 5;
const FINGERTIP = 10;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Maps cells to pixels of the view. A cell's centre is at its whole coordinates. */
export class Camera {
  readonly margin: number;
  /** Pixels a cell when the whole field is shown. */
  readonly fittingCell: number;
  /** The zoom, which is 1 for the whole field, and the pixel of the cell (0, 0). */
  transform: { readonly k: number; readonly x: number; readonly y: number };

  constructor(
    readonly field: Size,
    readonly view: Size,
  ) {
    this.margin = Math.min(20, view.width / 50);
    const fit = (side: keyof Size): number => (view[side] - 2 * this.margin) / field[side];
    this.fittingCell = Math.max(0.01, Math.min(fit('width'), fit('height'), LARGEST_CELL));
    const start = (side: keyof Size): number =>
      (view[side] - (field[side] - 1) * this.fittingCell) / 2;
    this.transform = { k: 1, x: start('width'), y: start('height') };
  }

  /** Pixels a cell. */
  get cell(): number {
    return this.fittingCell * this.transform.k;
  }

  toPixels({ x, y }: Point): Point {
    return { x: this.transform.x + x * this.cell, y: this.transform.y + y * this.cell };
  }

  toField({ x, y }: Point): Point {
    return { x: (x - this.transform.x) / this.cell, y: (y - this.transform.y) / this.cell };
  }

  /** The cell under a pixel; undefined off the field. */
  cellAt(pixel: Point): Point | undefined {
    const point = this.toField(pixel);
    const [x, y] = [Math.floor(point.x + 0.5), Math.floor(point.y + 0.5)];
    return x >= 0 && y >= 0 && x < this.field.width && y < this.field.height ? { x, y } : undefined;
  }

  /** The index of the point nearest to a pixel, if one is within a fingertip or on its cell. */
  pointNear(pixel: Point, points: readonly (Point | undefined)[]): number | undefined {
    let nearest: number | undefined;
    let least = Math.max(FINGERTIP, 0.6 * this.cell);
    points.forEach((point, index) => {
      const away = point ? distance(this.toPixels(point), pixel) : Infinity;
      if (away < least) [nearest, least] = [index, away];
    });
    return nearest;
  }
}
