import type { Point } from '@robotwar/core';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const MARGIN = 20;
const LARGEST_CELL = 96;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Maps cells to pixels of the view. A cell's centre is at its whole coordinates. */
export class Camera {
  field: Size = { width: 1, height: 1 };
  view: Size = { width: 1, height: 1 };
  /** 1 shows the whole field. */
  zoom = 1;
  #centre: Point = { x: 0, y: 0 };

  /** Pixels a cell. */
  get cell(): number {
    return this.#fittingCell * this.zoom;
  }

  get #fittingCell(): number {
    const { view, field } = this;
    const margin = Math.min(MARGIN, view.width / 50);
    const across = (view.width - 2 * margin) / field.width;
    const down = (view.height - 2 * margin) / field.height;
    return clamp(Math.min(across, down), 0.01, LARGEST_CELL);
  }

  get #mostZoom(): number {
    return Math.max(2, LARGEST_CELL / this.#fittingCell);
  }

  frame(field: Size, view: Size): void {
    if (field.width !== this.field.width || field.height !== this.field.height) this.zoom = 1;
    this.field = field;
    this.view = view;
    this.centreOn(this.#centre);
  }

  toPixels({ x, y }: Point): Point {
    const { cell, view } = this;
    return {
      x: view.width / 2 + (x - this.#centre.x) * cell,
      y: view.height / 2 + (y - this.#centre.y) * cell,
    };
  }

  /** The point of the field under a pixel; round it for the cell. */
  toField({ x, y }: Point): Point {
    const { cell, view } = this;
    return {
      x: this.#centre.x + (x - view.width / 2) / cell,
      y: this.#centre.y + (y - view.height / 2) / cell,
    };
  }

  /** The cell under a pixel; undefined off the field. */
  cellAt(pixel: Point): Point | undefined {
    const point = this.toField(pixel);
    const [x, y] = [Math.floor(point.x + 0.5), Math.floor(point.y + 0.5)];
    return x >= 0 && y >= 0 && x < this.field.width && y < this.field.height ? { x, y } : undefined;
  }

  /** Goes as near to the point as keeps the view filled. */
  centreOn({ x, y }: Point): void {
    const along = (wanted: number, side: 'width' | 'height'): number => {
      const middle = (this.field[side] - 1) / 2;
      const slack = Math.max(0, this.field[side] - (this.view[side] - 2 * MARGIN) / this.cell) / 2;
      return this.zoom === 1 ? middle : clamp(wanted, middle - slack, middle + slack);
    };
    this.#centre = { x: along(x, 'width'), y: along(y, 'height') };
  }

  /** Moves the field by so many pixels. */
  pan(dx: number, dy: number): void {
    this.centreOn({ x: this.#centre.x - dx / this.cell, y: this.#centre.y - dy / this.cell });
  }

  /** Zooms, keeping what is under a pixel in its place. */
  zoomBy(factor: number, pixel: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const held = this.toField(pixel);
    this.zoom = clamp(this.zoom * factor, 1, this.#mostZoom);
    const moved = this.toPixels(held);
    this.pan(pixel.x - moved.x, pixel.y - moved.y);
  }

  /** Zooms in a notch; from the closest view, out to the whole field. */
  cycleZoom(): void {
    this.zoomBy(this.zoom < this.#mostZoom ? 2.5 : 0);
  }
}
