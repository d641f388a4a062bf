import type { Point } from '@robotwar/core';
import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { LARGEST_CELL, TAP_SLACK, type Camera } from './camera.ts';

/** Moves a camera by wheel, drag and pinch, and for keys and buttons. */
export class PanZoom {
  readonly #zoom = zoom<HTMLElement, unknown>();
  readonly #canvas;
  #camera: Camera | undefined;
  #isAiming = false;

  /** `isPointerTaken` tells whether the pointer is dragging something else than the field. */
  constructor(canvas: HTMLElement, isPointerTaken: () => boolean, onchange: () => void) {
    this.#zoom
      .clickDistance(TAP_SLACK)
      .wheelDelta(({ deltaY }) => (-deltaY / 400) * Math.LOG2E)
      .filter((event) => !event.button && !isPointerTaken() && !this.#scrollsPage(event))
      .on('zoom', ({ transform }) => {
        if (this.#camera) this.#camera.transform = transform;
        if (!this.#isAiming) onchange();
      });
    this.#canvas = select(canvas)
      .call(this.#zoom)
      .on('dblclick.zoom', null)
      .on('wheel', (event) => this.#scrollsPage(event) || event.preventDefault());
  }

  get #k(): number {
    return zoomTransform(this.#canvas.node()!).k;
  }

  /** With the whole field on show, one finger scrolls the page, and so does the wheel if the page is long. */
  #scrollsPage({ type, touches, ctrlKey }: Partial<TouchEvent>): boolean {
    const isLong = document.documentElement.scrollHeight > innerHeight;
    return this.#k === 1 && (touches?.length === 1 || (type === 'wheel' && isLong && !ctrlKey));
  }

  /** Readies a camera for a picture. On a field of the same size it takes over the last one's view. */
  aim(camera: Camera, follow: Point | undefined): void {
    const { field, view, margin, fittingCell: cell } = camera;
    const last = this.#camera ?? camera;
    const centre = follow ?? last.toField({ x: last.view.width / 2, y: last.view.height / 2 });
    this.#camera = camera;
    this.#isAiming = true;
    this.#zoom
      .scaleExtent([1, Math.max(2, LARGEST_CELL / cell)])
      .extent([
        [margin, margin],
        [view.width - margin, view.height - margin],
      ])
      .translateExtent([
        [-cell / 2, -cell / 2],
        [(field.width - 0.5) * cell, (field.height - 0.5) * cell],
      ]);
    if (field.width !== last.field.width || field.height !== last.field.height) {
      this.#zoom.transform(this.#canvas, zoomIdentity);
    }
    this.#zoom.translateTo(this.#canvas, centre.x * cell, centre.y * cell);
    this.#isAiming = false;
  }

  /** Moves the field by so many pixels. */
  pan(dx: number, dy: number): void {
    this.#zoom.translateBy(this.#canvas, dx / this.#k, dy / this.#k);
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(this.#canvas, factor);
  }

  /** Zooms in a notch; from the closest view, out to the whole field. */
  cycleZoom(): void {
    this.zoomBy(this.#k < this.#zoom.scaleExtent()[1] ? 2.5 : 0);
  }
}
