import type { Mark, Point, Wall } from '@robotwar/core';
import type { WallMap } from '@robotwar/core/internal/model';
import { shorten } from '@robotwar/core/internal/support';
import { MARK_PAINTS } from '../ui/mark-colours.ts';
import type { Camera } from './camera.ts';
import { INK, LOOK_SIZE, lookOf, teamColourOf } from './looks.ts';

const COLOURS = {
  light: {
    floor: '#fbfaf6',
    grid: '#e6e2d7',
    edge: '#8d8a80',
    fog: '#c9c6bd',
    wall: '#55596a',
    text: '#191e2a',
    accent: '#a86200',
    shot: '#0b62a4',
    danger: '#c93f00',
  },
  dark: {
    floor: '#18202f',
    grid: '#232d41',
    edge: '#4a5872',
    fog: '#06080d',
    wall: '#6c7994',
    text: '#e9edf5',
    accent: '#ffb627',
    shot: '#8fd0fa',
    danger: '#ff7b47',
  },
} as const;

type Colour = keyof typeof COLOURS.light;

const SMALLEST_ROBOT = 10;
const SMALLEST_GRID = 6;
const SMALLEST_BADGED = 14;
const SMALLEST_NAMED = 30;

/** Draws things of the field on a canvas. Places and sizes are in cells. */
export class Painter {
  theme: keyof typeof COLOURS = 'light';
  camera: Camera;
  readonly #context: CanvasRenderingContext2D;
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  #spritePixels = 0;

  constructor(canvas: HTMLCanvasElement, camera: Camera) {
    this.#context = canvas.getContext('2d')!;
    this.camera = camera;
  }

  get hasRoomForNames(): boolean {
    return this.camera.cell >= SMALLEST_NAMED;
  }

  get hasRoomForBadges(): boolean {
    return this.camera.cell >= SMALLEST_BADGED;
  }

  /** Starts a picture with the empty field. */
  floor(colour: Colour = 'floor'): void {
    const context = this.#context;
    const { view, field, cell } = this.camera;
    const [width, height] = [view.width, view.height].map((side) =>
      Math.round(side * devicePixelRatio),
    ) as [number, number];
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, view.width, view.height);
    const { x: left, y: top } = this.camera.toPixels({ x: -0.5, y: -0.5 });
    const [across, down] = [field.width * cell, field.height * cell];
    this.#use(colour);
    context.fillRect(left, top, across, down);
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
    this.#use('edge', 1, 1.5);
    context.strokeRect(left, top, across, down);
  }

  tile(at: Point, colour: Colour, alpha = 1): void {
    const { cell } = this.camera;
    const { x, y } = this.camera.toPixels(at);
    const side = Math.max(2, cell - 1);
    this.#use(colour, alpha);
    this.#context.fillRect(x - side / 2, y - side / 2, side, side);
  }

  walls(walls: readonly Wall[] = [], colour: Colour = 'wall', alpha = 1): void {
    this.#use(colour, alpha);
    for (const { left, top, right, bottom } of walls) {
      const from = this.camera.toPixels({ x: left - 0.5, y: top - 0.5 });
      const to = this.camera.toPixels({ x: right + 0.5, y: bottom + 0.5 });
      // On whole pixels, so that no seam shows between two walls.
      const [x, y] = [Math.floor(from.x), Math.floor(from.y)];
      this.#context.fillRect(x, y, Math.ceil(to.x) - x, Math.ceil(to.y) - y);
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
  teamBadge(team: number, label: string, at: Point): void {
    const context = this.#context;
    const side = Math.max(9, Math.min(18, 0.4 * this.camera.cell));
    const { x, y } = this.camera.toPixels({ x: at.x + 0.3, y: at.y - 0.3 });
    Object.assign(context, {
      globalAlpha: 1,
      fillStyle: teamColourOf(team),
      strokeStyle: INK,
      lineWidth: 1,
    });
    context.fillRect(x - side / 2, y - side / 2, side, side);
    context.strokeRect(x - side / 2, y - side / 2, side, side);
    Object.assign(context, {
      fillStyle: INK,
      textAlign: 'center',
      font: `700 ${0.85 * side}px 'Space Grotesk', sans-serif`,
    });
    context.fillText(label, x, y + 0.3 * side, side);
  }

  /** What a robot has drawn on a cell. Where a text has no room, a tint stands for it. */
  mark({ colour, text, ...at }: Mark): void {
    const context = this.#context;
    const { cell } = this.camera;
    const { x, y } = this.camera.toPixels(at);
    const isLegible = text !== undefined && cell >= SMALLEST_BADGED;
    if (colour || !isLegible) {
      context.globalAlpha = 0.38;
      context.fillStyle = MARK_PAINTS[colour ?? 'grey'];
      context.fillRect(x - cell / 2, y - cell / 2, cell, cell);
    }
    if (!isLegible) return;
    context.font = `${Math.min(14, 0.55 * cell)}px 'Space Grotesk', sans-serif`;
    context.textAlign = 'center';
    this.#use('text', 0.85);
    context.fillText(String(text), x, y + Math.min(5, 0.2 * cell), cell - 2);
  }

  /** Colours every cell. */
  wash(colour: Colour, alpha: number): void {
    const { field, cell } = this.camera;
    const { x, y } = this.camera.toPixels({ x: -0.5, y: -0.5 });
    this.#use(colour, alpha);
    this.#context.fillRect(x, y, field.width * cell, field.height * cell);
  }

  /** Whatever `paint` draws has broken lines. */
  dashed(paint: () => void): void {
    this.#context.setLineDash([4, 4]);
    paint();
    this.#context.setLineDash([]);
  }

  robot(type: string, at: Point, scale = 1, alpha = 1): void {
    const side = Math.max(SMALLEST_ROBOT, 0.78 * this.camera.cell);
    const { x, y } = this.camera.toPixels(at);
    const drawn = side * scale;
    this.#context.globalAlpha = alpha;
    this.#context.drawImage(this.#sprite(type, side), x - drawn / 2, y - drawn / 2, drawn, drawn);
  }

  dot(at: Point, radius: number, colour: Colour): void {
    const { x, y } = this.camera.toPixels(at);
    this.#context.beginPath();
    this.#context.arc(x, y, Math.max(2, radius * this.camera.cell), 0, 2 * Math.PI);
    this.#use('floor', 1, 2);
    this.#context.stroke();
    this.#use(colour);
    this.#context.fill();
  }

  label(text: string, at: Point, colour: Colour = 'text', side: 'above' | 'below' = 'below'): void {
    const context = this.#context;
    const { cell, view } = this.camera;
    const { x, y } = this.camera.toPixels(at);
    if (x < -cell || y < -cell || x > view.width + cell || y > view.height + cell) return;
    const radius = Math.max(8, 0.4 * cell);
    const baseline = side === 'below' ? y + radius + 11 : y - radius - 6;
    context.font = `600 11px 'Space Grotesk', sans-serif`;
    context.textAlign = 'center';
    this.#use('floor', 1, 3);
    context.strokeText(shorten(text, 18), x, baseline);
    this.#use(colour);
    context.fillText(shorten(text, 18), x, baseline);
  }

  ring(at: Point, radius: number, colour: Colour, alpha = 1): void {
    const { x, y } = this.camera.toPixels(at);
    this.#use(colour, alpha, 2);
    this.#context.beginPath();
    this.#context.arc(x, y, radius * Math.max(12, this.camera.cell), 0, 2 * Math.PI);
    this.#context.stroke();
  }

  line(from: Point, to: Point, colour: Colour, alpha = 1, width = 1.5): void {
    const [start, end] = [this.camera.toPixels(from), this.camera.toPixels(to)];
    this.#use(colour, alpha, width);
    this.#context.beginPath();
    this.#context.moveTo(start.x, start.y);
    this.#context.lineTo(end.x, end.y);
    this.#context.stroke();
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

  #use(colour: Colour, alpha = 1, lineWidth = 1): void {
    const context = this.#context;
    context.fillStyle = context.strokeStyle = COLOURS[this.theme][colour];
    context.globalAlpha = alpha;
    context.lineWidth = lineWidth;
    context.lineJoin = 'round';
  }

  /** Copying a ready picture is far quicker than filling its paths for every robot. */
  #sprite(type: string, side: number): HTMLCanvasElement {
    const pixels = Math.ceil(side * devicePixelRatio);
    if (pixels !== this.#spritePixels) this.#sprites.clear();
    this.#spritePixels = pixels;
    let sprite = this.#sprites.get(type);
    if (sprite === undefined) {
      sprite = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
      const context = sprite.getContext('2d')!;
      const { colour, body, face } = lookOf(type);
      context.scale(pixels / LOOK_SIZE, pixels / LOOK_SIZE);
      Object.assign(context, { fillStyle: colour, strokeStyle: INK, lineJoin: 'round' });
      context.fill(new Path2D(body));
      context.stroke(new Path2D(body));
      context.fillStyle = INK;
      if (pixels > 10) context.fill(new Path2D(face));
      this.#sprites.set(type, sprite);
    }
    return sprite;
  }
}
