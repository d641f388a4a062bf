import {
  trackedRobots,
  type Focus,
  type Path,
  type Shot,
  type StepSummary,
  type Timeline,
} from '@robotwar/core/internal/viewing';
import { markPicture } from '../ui/drawing-style.ts';
import { scrollTo, type Point, type Style } from '../ui/text.ts';
import type { WindowSize } from '../ui/window.tsx';
import { Canvas } from './canvas.ts';
import type { Scale } from './layout.ts';
import { colourOf, EVENT_STYLES } from './palette.ts';
import type { Viewer } from './viewer.ts';

/** Kills, upgrades and re-entries stay marked this long, so that the eye can catch them. */
const LINGER_STEPS = 3;
const MEMORY_STEPS = 40;

function shadeFor(age: number): string {
  return age < 1 ? '▓' : age < 6 ? '▒' : age < 20 ? '░' : '·';
}

function strokeFor(dx: number, dy: number): string {
  if (Math.abs(dx) > 4 * Math.abs(dy)) return '-';
  if (Math.abs(dx) < Math.abs(dy)) return '|';
  return dx * dy > 0 ? '\\' : '/';
}

/** Draws the field at the playhead, layer over layer. */
export class FieldPainter {
  /** The first cell in view. */
  readonly corner: Point;
  readonly #timeline: Timeline;
  readonly #focus: Focus;
  readonly #labels: readonly string[];
  readonly #scale: Scale;
  readonly #canvas: Canvas;
  /** Where the first tile starts on the canvas. */
  readonly #origin: Point;

  constructor(
    { playback: { timeline }, focus, viewport }: Viewer,
    labels: readonly string[],
    scale: Scale,
    room: WindowSize,
  ) {
    this.#timeline = timeline;
    this.#focus = focus;
    this.#labels = labels;
    this.#scale = scale;
    this.#canvas = new Canvas(room.width, room.height);
    this.#origin = {
      x: (room.width - scale.columns * scale.tileWidth - scale.margin) >> 1,
      y: (room.height - scale.rows * scale.tileHeight) >> 1,
    };
    const { width, height } = timeline.state.header.scenario;
    const { x, y } = viewport.centre(timeline.state, focus.robot);
    this.corner = {
      x: scrollTo(x, scale.columns * scale.across, width),
      y: scrollTo(y, scale.rows * scale.down, height),
    };
  }

  lines(): string[] {
    if (this.#focus.isThroughEyes) this.#paintMemory(this.#focus.robot!);
    else this.#paintGround();
    this.#paintWalls();
    this.#paintDrawing();
    const summary = this.#timeline.stepSummary();
    for (const jump of [...summary.moves.values(), ...summary.blocked]) {
      if (jump.isJump && this.#focus.shows(jump.robot)) this.#paintTrail(jump, ':');
    }
    for (const shot of summary.shots) {
      if (this.#focus.shows(shot.robot)) this.#paintShot(shot);
    }
    const selected = this.#timeline.state.robots[this.#focus.robot ?? -1];
    if (selected?.status === 'field') this.#flank(selected, '[', ']', 'bold');
    const { robot, isThroughEyes } = this.#focus;
    const tracked = trackedRobots(this.#timeline.state, isThroughEyes ? robot : undefined);
    this.#paintIncidents();
    this.#paintUses(summary, tracked);
    this.#paintRobots(tracked);
    return this.#canvas.lines();
  }

  get #labelWidth(): number {
    return this.#labels[0]!.length;
  }

  /** Whether a tile stands for several cells. */
  get #isCoarse(): boolean {
    return this.#scale.across * this.#scale.down > 1;
  }

  #colourOf(robot: number): ReturnType<typeof colourOf> {
    return colourOf(robot, this.#timeline.recording.lineup);
  }

  /** Where a cell's label starts on the canvas, which may be out of view. */
  #positionOf({ x, y }: Point): Point {
    const { across, down, tileWidth, tileHeight, margin } = this.#scale;
    const inset = (tileWidth + margin - this.#labelWidth) >> 1;
    return {
      x: this.#origin.x + Math.floor((x - this.corner.x) / across) * tileWidth + inset,
      y: this.#origin.y + Math.floor((y - this.corner.y) / down) * tileHeight + (tileHeight >> 1),
    };
  }

  #isInView({ x, y }: Point): boolean {
    const { columns, rows, across, down } = this.#scale;
    const [dx, dy] = [x - this.corner.x, y - this.corner.y];
    return dx >= 0 && dy >= 0 && dx < columns * across && dy < rows * down;
  }

  #put(cell: Point, text: string, style: Style, shift = 0): void {
    if (!this.#isInView(cell)) return;
    const { x, y } = this.#positionOf(cell);
    this.#canvas.put(x + shift, y, text, style);
  }

  #flank(cell: Point, left: string, right: string, style: Style): void {
    this.#put(cell, left, style, -1);
    this.#put(cell, right, style, this.#labelWidth);
  }

  /** Covers the tiles in view from one cell to another. */
  #fill(first: Point, last: Point, character: string, style: Style): void {
    const { columns, rows, across, down, tileWidth, tileHeight } = this.#scale;
    const { x, y } = this.corner;
    const start = { x: Math.max(x, first.x), y: Math.max(y, first.y) };
    const end = {
      x: Math.min(x + columns * across - 1, last.x),
      y: Math.min(y + rows * down - 1, last.y),
    };
    if (start.x > end.x || start.y > end.y) return;
    const [from, to] = [this.#positionOf(start), this.#positionOf(end)];
    const text = character.repeat(to.x - from.x + tileWidth);
    for (let row = from.y; row < to.y + tileHeight; row++) {
      this.#canvas.put(
        from.x - ((tileWidth - this.#labelWidth) >> 1),
        row - (tileHeight >> 1),
        text,
        style,
      );
    }
  }

  #paintWalls(): void {
    const character = this.#isCoarse ? '▪' : '█';
    for (const { left, top, right, bottom } of this.#timeline.recording.walls?.rectangles ?? []) {
      this.#fill({ x: left, y: top }, { x: right, y: bottom }, character, 'gray');
    }
  }

  /** Blanks the cells that a wall hides from the selected robot. */
  #paintShadows(): void {
    const { walls } = this.#timeline.recording;
    const eye = this.#timeline.state.robots[this.#focus.robot ?? -1];
    if (!walls || eye?.status !== 'field' || this.#isCoarse) return;
    for (let y = this.corner.y; y < this.corner.y + this.#scale.rows; y++) {
      for (let x = this.corner.x; x < this.corner.x + this.#scale.columns; x++) {
        if (walls.blocksLine(eye.x, eye.y, x - eye.x, y - eye.y)) this.#put({ x, y }, ' ', 'dim');
      }
    }
  }

  #paintGround(): void {
    const { columns, rows, down, tileWidth } = this.#scale;
    // Where tiles are single characters, a dot for each would drown the labels.
    const [gap, rowGap] = tileWidth === 1 ? [4, 2] : [tileWidth, 1];
    const dots = '·'
      .padEnd(gap)
      .repeat(columns)
      .slice(0, columns * tileWidth);
    for (let row = 0; row < rows; row += rowGap) {
      this.#put({ x: this.corner.x, y: this.corner.y + row * down }, dots, 'dim');
    }
    this.#paintShadows();
  }

  #paintDrawing(): void {
    const { robots } = this.#timeline.state;
    const { marks = [] } = robots[this.#focus.robot ?? -1] ?? {};
    if (marks.length === 0) return;
    const shown = robots.filter(
      ({ status }, robot) => status === 'field' && this.#focus.shows(robot),
    );
    const taken = new Set([...marks, ...shown].map(({ x, y }) => `${x},${y}`));
    for (const mark of marks) {
      // A gap keeps 1 and 23 from reading as 123.
      const gap = Number(taken.has(`${mark.x + 1},${mark.y}`));
      const { text, style } = markPicture(mark, Math.max(1, this.#scale.tileWidth - gap));
      this.#put(mark, text, style, -(Math.max(0, text.length - this.#labelWidth) >> 1));
    }
  }

  #paintMemory(robot: number): void {
    const sight = this.#timeline.sightOf(robot, MEMORY_STEPS);
    const shade = (first: Point, last: Point, age: number): void =>
      this.#fill(first, last, shadeFor(age), age < 1 ? 'blue' : 'dim');
    if (sight.scoutAge !== undefined)
      shade(this.corner, { x: Infinity, y: Infinity }, sight.scoutAge);
    const cells = sight.cells.toSorted((a, b) => b.age - a.age);
    for (const cell of cells) shade(cell, cell, cell.age);
    for (const cell of cells.filter(({ enemy }) => enemy)) {
      this.#put(cell, cell.age < 1 ? '!' : '?', cell.age < 1 ? EVENT_STYLES.kill : 'red');
    }
  }

  #paintTrail(path: Path, stroke?: string): void {
    const [from, to] = [this.#positionOf(path.from), this.#positionOf(path.to)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.max(Math.abs(dx) >> 1, Math.abs(dy));
    // A jump's trail starts on the cell that was left.
    for (let along = stroke ? 0 : 1; along < length; along++) {
      const x = from.x + Math.round((dx * along) / length);
      const y = from.y + Math.round((dy * along) / length);
      this.#canvas.put(x, y, stroke ?? strokeFor(dx, dy), this.#colourOf(path.robot));
    }
  }

  /** Only hits and the selected robot's shots get a trail: one for every shot hides the field. */
  #paintShot(shot: Shot): void {
    const { width, height } = this.#timeline.state.header.scenario;
    if (shot.to.x < 0 || shot.to.y < 0 || shot.to.x >= width || shot.to.y >= height) return;
    const colour = this.#colourOf(shot.robot);
    if (shot.hit || shot.robot === this.#focus.robot) this.#paintTrail(shot);
    // The robot covers this, unless it has moved on.
    this.#put(shot.from, '+', colour);
    this.#put(shot.to, '×', colour);
  }

  #paintIncidents(): void {
    const { recording, state, position } = this.#timeline;
    // Step 0 is left out: there every robot enters.
    const from = recording.stepStarts[Math.max(1, state.step - LINGER_STEPS + 1)] ?? position;
    for (const event of recording.events(from, position)) {
      if (
        event.type === 'kill' &&
        (this.#focus.shows(event.robot) || this.#focus.shows(event.victim))
      ) {
        this.#put(event, '*'.repeat(this.#labelWidth + 2), EVENT_STYLES.kill, -1);
      } else if (event.type === 'self-destruct' && this.#focus.shows(event.robot)) {
        this.#put(event, '#'.repeat(this.#labelWidth + 2), EVENT_STYLES[event.type], -1);
      } else if (event.type === 'enter' || event.type === 'upgrade') {
        const robot = state.robots[event.robot]!;
        if (robot.status !== 'field' || !this.#focus.shows(event.robot)) continue;
        const [left, right] = event.type === 'enter' ? '()' : '^^';
        this.#flank(robot, left!, right!, EVENT_STYLES[event.type]);
      }
    }
  }

  /** What the 2025 edition and the radio add. Where marks meet, the later one says more about this step. */
  #paintUses({ moves, misses, scouts, senders }: StepSummary, tracked: readonly number[]): void {
    const { robots } = this.#timeline.state;
    const mark = (robot: number, left: string, right: string): void => {
      if (robots[robot]!.status !== 'field' || !this.#focus.shows(robot)) return;
      this.#flank(robots[robot]!, left, right, this.#colourOf(robot));
    };
    for (const robot of senders) mark(robot, '"', '"');
    for (const { robot } of scouts) mark(robot, '<', '>');
    for (const { robot, isJump } of moves.values()) if (isJump) mark(robot, '»', '«');
    robots.forEach(({ isHidden }, robot) => isHidden && mark(robot, '{', '}'));
    for (const miss of misses) {
      if (!this.#focus.shows(miss.robot) && !this.#focus.shows(miss.attacker)) continue;
      this.#flank(miss, '~', '~', EVENT_STYLES.miss);
    }
    for (const robot of tracked) this.#put(robots[robot]!, '°', 'bold', this.#labelWidth);
  }

  #paintRobots(tracked: readonly number[]): void {
    const { robots } = this.#timeline.state;
    const taken = new Set<string>();
    robots.forEach((state, robot) => {
      const isKnown = this.#focus.shows(robot) || tracked.includes(robot);
      if (state.status !== 'field' || !isKnown || !this.#isInView(state)) return;
      const { x, y } = this.#positionOf(state);
      if (taken.has(`${x},${y}`)) this.#put(state, '&'.repeat(this.#labelWidth), 'bold');
      else
        this.#put(state, this.#labels[robot]!, [
          state.isHidden ? 'dim' : 'bold',
          this.#colourOf(robot),
        ]);
      taken.add(`${x},${y}`);
    });
    const { robot = -1 } = this.#focus;
    if (robots[robot]?.status !== 'field') return;
    this.#put(robots[robot], this.#labels[robot]!, ['bold', 'inverse', this.#colourOf(robot)]);
  }
}
