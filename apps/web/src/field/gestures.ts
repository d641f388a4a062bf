import type { Point } from '@robotwar/core';
import type { Camera } from './camera.ts';

/** What to do with something that has been picked up. Off the field there is no cell. */
export interface Drag {
  move(cell: Point | undefined): void;
  drop(cell: Point | undefined): void;
}

interface Handlers {
  tap(pixel: Point): void;
  /** Without a `Drag`, the pointer pans the field. */
  grab(pixel: Point): Drag | undefined;
  viewChanged(): void;
}

const TAP_SLACK = 5;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Taps, drags, pinches and the wheel, for mouse and touch alike. */
export function listenForGestures(canvas: HTMLElement, camera: Camera, handlers: Handlers): void {
  const pointers = new Map<number, Point>();
  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
  let isTap = false;
  let drag: Drag | undefined;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    isTap = pointers.size === 1;
    drag?.drop(undefined);
    drag = isTap ? handlers.grab(pixelOf(event)) : undefined;
  };

  canvas.onpointermove = (event) => {
    const before = pointers.get(event.pointerId);
    const now = pixelOf(event);
    if (before === undefined || (isTap && distance(before, now) < TAP_SLACK)) return;
    isTap = false;
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, now);
    if (drag) drag.move(camera.cellAt(now));
    else if (other) camera.zoomBy(distance(now, other) / (distance(before, other) || 1), other);
    else camera.pan(now.x - before.x, now.y - before.y);
    handlers.viewChanged();
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const isLifted = event.type === 'pointerup';
    if (isTap && isLifted) handlers.tap(pixelOf(event));
    else drag?.drop(isLifted ? camera.cellAt(pixelOf(event)) : undefined);
    drag = undefined;
  };

  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoomBy(Math.exp(-event.deltaY / 400), pixelOf(event));
    handlers.viewChanged();
  };
}

/** The index of the point nearest to a pixel, if one is within a fingertip or on its cell. */
export function pointNear(
  camera: Camera,
  pixel: Point,
  points: readonly (Point | undefined)[],
): number | undefined {
  let nearest: number | undefined;
  let least = Math.max(10, 0.6 * camera.cell);
  points.forEach((point, index) => {
    const away = point ? distance(camera.toPixels(point), pixel) : Infinity;
    if (away < least) [nearest, least] = [index, away];
  });
  return nearest;
}
