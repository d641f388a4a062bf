import type { Mark, Point, Wall } from '@robotwar/core';
import type { WallMap } from '@robotwar/core/internal/model';
import { shorten } from '@robotwar/core/internal/support';
import type { Camera } from './camera.ts';
import { INK, LOOK_SIZE, lookOf, MARK_PAINTS, type Badge } from './looks.ts';

/** For the light theme, and for the dark one. */
const COLOURS = {
  floor: ['#fbfaf6', '#18202f'],
  grid: ['#e6e2d7', '#232d41'],
  edge: ['#8d8a80', '#4a5872'],
  fog: ['#c9c6bd', '#06080d'],
  wall: ['#55596a', '#6c7994'],
  text: ['#191e2a', '#e9edf5'],
  accent: ['#a86200', '#ffb627'],
  shot: ['#0b62a4', '#8fd0fa'],
  danger: ['#c93f00', '#ff7b47'],
} as const;

/** One of the theme's, or any other. */
type Colour = keyof typeof COLOURS | `#${string}`;

const SMALLEST_ROBOT = 10;
const SMALLEST_GRID = 6;
const SMALLEST_BADGED = 14;
const SMALLEST_NAMED = 30;

/** The pictures of robots, by their types, in the size that was last drawn. */
const sprites = new Map<string, HTMLCanvasElement>();

/** Copying a ready picture is far quicker than filling its paths for every robot. */
function spriteOf(type: string, pixels: number): HTMLCanvasElement {
  if (sprites.get(type)?.width === pixels) return sprites.get(type)!;
  const sprite = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const context = sprite.getContext('2d')!;
  const { colour, body, face } = lookOf(type);
  context.scale(pixels / LOOK_SIZE, pixels / LOOK_SIZE);
  Object.assign(context, { fillStyle: colour, strokeStyle: INK, lineJoin: 'round' });
  context.fill(new Path2D(body));
  context.stroke(new Path2D(body));
  context.fillStyle = INK;
  if (pixels > 10) context.fill(new Path2D(face));
  sprites.set(type, sprite);
  return sprite;
}

/** Draws one picture of the field on a canvas. Places and sizes are in cells. */
export class Painter {
  readonly hasRoomForNames: boolean;
  readonly hasRoomForBadges: boolean;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly camera: Camera,
    private readonly isDark: boolean,
  ) {
    this.hasRoomForNames = camera.cell >= SMALLEST_NAMED;
    this.hasRoomForBadges = camera.cell >= SMALLEST_BADGED;
  }

  /** Starts a picture with the empty field. */
  floor(colour: Colour = 'floor'): void {
    const { context } = this;
    const { view, field, cell } = this.camera;
    const width = Math.round(view.width * devicePixelRatio);
    const height = Math.round(view.height * devicePixelRatio);
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, view.width, view.height);
    const { x: left, y: top } = this.camera.toPixels({ x: -0.5, y: -0.5 });
    const [across, down] = [field.width * cell, field.height * cell];
    this.wash(colour, 1);
    if (cell >= SMALLEST_GRID) {
      this.#use('grid');
      const firstLine = (start: number): number => (start < 0 ? start % cell : start);
      for (let x = firstLine(left); x < Math.min(view.width, left + across); x += cell) {
        context.fillRect(Math.round(x), top, 1, down);
      }
      for (let y = firstLine(top); y < Math.min(view.height, top + down); y += cell) {
        context.fillRect(left, Math.round(y), across, 1);
      }
    }
    this.#use('edge', 1, 1.5).strokeRect(left, top, across, down);
  }

  tile(at: Point, colour: Colour, alpha = 1, side = Math.max(2, this.camera.cell - 1)): void {
    const { x, y } = this.camera.toPixels(at);
    this.#use(colour, alpha).fillRect(x - side / 2, y - side / 2, side, side);
  }

  walls(walls: readonly Wall[] = [], colour: Colour = 'wall', alpha = 1): void {
    this.#use(colour, alpha);
    for (const { left, top, right, bottom } of walls) {
      const from = this.camera.toPixels({ x: left - 0.5, y: top - 0.5 });
      const to = this.camera.toPixels({ x: right + 0.5, y: bottom + 0.5 });
      // On whole pixels, so that no seam shows between two walls.
      const [x, y] = [Math.floor(from.x), Math.floor(from.y)];
      this.context.fillRect(x, y, Math.ceil(to.x) - x, Math.ceil(to.y) - y);
    }
  }

  /** Darkens the cells that a wall hides from an eye, if cells are large enough to tell apart. */
  shadows(walls: WallMap, eye: Point): void {
    const { view, field, cell } = this.camera;
    if (cell < SMALLEST_GRID) return;
    const first = this.camera.toField({ x: 0, y: 0 });
    const last = this.camera.toField({ x: view.width, y: view.height });
    for (let y = Math.max(0, Math.floor(first.y)); y < Math.min(field.height, last.y + 1); y++) {
      for (let x = Math.max(0, Math.floor(first.x)); x < Math.min(field.width, last.x + 1); x++) {
        if (walls.blocksLine(eye.x, eye.y, x - eye.x, y - eye.y)) this.tile({ x, y }, 'fog', 0.6);
      }
    }
  }

  /** A team's letter on its colour, at the shoulder of a robot. */
  teamBadge({ label, colour }: Badge, at: Point): void {
    const side = Math.max(9, Math.min(18, 0.4 * this.camera.cell));
    const shoulder = { x: at.x + 0.3, y: at.y - 0.3 };
    const { x, y } = this.camera.toPixels(shoulder);
    this.tile(shoulder, colour, 1, side);
    this.#use(INK).strokeRect(x - side / 2, y - side / 2, side, side);
    this.#write(700, 0.85 * side).fillText(label, x, y + 0.3 * side, side);
  }

  /** What a robot has drawn on a cell. Where a text has no room, a tint stands for it. */
  mark({ colour, text, ...at }: Mark): void {
    const { cell } = this.camera;
    const { x, y } = this.camera.toPixels(at);
    const isLegible = text !== undefined && this.hasRoomForBadges;
    if (colour || !isLegible) this.tile(at, MARK_PAINTS[colour ?? 'grey'], 0.38, cell);
    if (!isLegible) return;
    this.#write(400, Math.min(14, 0.55 * cell));
    this.#use('text', 0.85).fillText(String(text), x, y + Math.min(5, 0.2 * cell), cell - 2);
  }

  /** Colours every cell. */
  wash(colour: Colour, alpha: number): void {
    const { width, height } = this.camera.field;
    this.walls([{ left: 0, top: 0, right: width - 1, bottom: height - 1 }], colour, alpha);
  }

  /** Whatever `paint` draws has broken lines. */
  dashed(paint: () => void): void {
    this.context.setLineDash([4, 4]);
    paint();
    this.context.setLineDash([]);
  }

  robot(type: string, at: Point, scale = 1, alpha = 1): void {
    const side = Math.max(SMALLEST_ROBOT, 0.78 * this.camera.cell);
    const { x, y } = this.camera.toPixels(at);
    const drawn = side * scale;
    const sprite = spriteOf(type, Math.ceil(side * devicePixelRatio));
    this.context.globalAlpha = alpha;
    this.context.drawImage(sprite, x - drawn / 2, y - drawn / 2, drawn, drawn);
  }

  dot(at: Point, radius: number, colour: Colour): void {
    this.#circle(at, Math.max(2, radius * this.camera.cell));
    this.#use('floor', 1, 2).stroke();
    this.#use(colour).fill();
  }

  label(text: string, at: Point, colour: Colour = 'text', side: 'above' | 'below' = 'below'): void {
    const { cell, view } = this.camera;
    const { x, y } = this.camera.toPixels(at);
    if (x < -cell || y < -cell || x > view.width + cell || y > view.height + cell) return;
    const radius = Math.max(8, 0.4 * cell);
    const baseline = side === 'below' ? y + radius + 11 : y - radius - 6;
    this.#write(600, 11);
    this.#use('floor', 1, 3).strokeText(shorten(text, 18), x, baseline);
    this.#use(colour).fillText(shorten(text, 18), x, baseline);
  }

  ring(at: Point, radius: number, colour: Colour, alpha = 1): void {
    this.#circle(at, radius * Math.max(12, this.camera.cell));
    this.#use(colour, alpha, 2).stroke();
  }

  line(from: Point, to: Point, colour: Colour, alpha = 1, width = 1.5): void {
    const [start, end] = [this.camera.toPixels(from), this.camera.toPixels(to)];
    this.context.beginPath();
    this.context.moveTo(start.x, start.y);
    this.context.lineTo(end.x, end.y);
    this.#use(colour, alpha, width).stroke();
  }

  /** Rays round a point, from one radius to another. Four from the centre make a cross. */
  rays(at: Point, count: number, radii: [number, number], colour: Colour, alpha = 1): void {
    const enlarged = Math.max(1, 12 / this.camera.cell);
    for (let ray = 0.5; ray < count; ray++) {
      const angle = (2 * Math.PI * ray) / count;
      const [from, to] = radii.map((radius) => ({
        x: at.x + enlarged * radius * Math.cos(angle),
        y: at.y + enlarged * radius * Math.sin(angle),
      }));
      this.line(from!, to!, colour, alpha, 2.5);
    }
  }

  #circle(at: Point, pixels: number): void {
    const { x, y } = this.camera.toPixels(at);
    this.context.beginPath();
    this.context.arc(x, y, pixels, 0, 2 * Math.PI);
  }

  #write(weight: number, pixels: number): CanvasRenderingContext2D {
    const font = `${weight} ${pixels}px 'Space Grotesk Variable', sans-serif`;
    return Object.assign(this.context, { font, textAlign: 'center' });
  }

  #use(colour: Colour, globalAlpha = 1, lineWidth = 1): CanvasRenderingContext2D {
    const paint = COLOURS[colour as keyof typeof COLOURS]?.[this.isDark ? 1 : 0] ?? colour;
    this.context.fillStyle = this.context.strokeStyle = paint;
    return Object.assign(this.context, { globalAlpha, lineWidth, lineJoin: 'round' });
  }
}
