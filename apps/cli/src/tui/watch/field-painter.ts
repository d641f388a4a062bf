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
    this.#paintMarks();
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
  }

  #paintMarks(): void {
    const { marks = [] } = this.#timeline.state.robots[this.#focus.robot ?? -1] ?? {};
    for (const mark of marks) {
      const { text, style } = markPicture(mark, this.#scale.tileWidth);
      this.#put(mark, text, style, -((text.length - 1) >> 1));
    }
  }

  #paintMemory(robot: number): void {
    const { columns, rows, tileWidth, tileHeight } = this.#scale;
    const sight = this.#timeline.sightOf(robot, MEMORY_STEPS);
    const shade = (from: Point, age: number, across = 1, down = 1): void => {
      const { x, y } = this.#positionOf(from);
      const text = shadeFor(age).repeat(across * tileWidth);
      for (let row = 0; row < down * tileHeight; row++) {
        const left = x - ((tileWidth - 1) >> 1);
        this.#canvas.put(left, y - (tileHeight >> 1) + row, text, age < 1 ? 'blue' : 'dim');
      }
    };
    if (sight.scoutAge !== undefined) shade(this.corner, sight.scoutAge, columns, rows);
    const cells = sight.cells.toSorted((a, b) => b.age - a.age);
    for (const cell of cells) if (this.#isInView(cell)) shade(cell, cell.age);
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
      this.#canvas.put(x, y, stroke ?? strokeFor(dx, dy), colourOf(path.robot));
    }
  }

  /** Only hits and the selected robot's shots get a trail: one for every shot hides the field. */
  #paintShot(shot: Shot): void {
    const { width, height } = this.#timeline.state.header.scenario;
    if (shot.to.x < 0 || shot.to.y < 0 || shot.to.x >= width || shot.to.y >= height) return;
    const colour = colourOf(shot.robot);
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

  /** What the 2025 edition adds. Where marks meet, the later one says more about this step. */
  #paintUses({ moves, misses, scouts }: StepSummary, tracked: readonly number[]): void {
    const { robots } = this.#timeline.state;
    const mark = (robot: number, left: string, right: string): void => {
      if (robots[robot]!.status !== 'field' || !this.#focus.shows(robot)) return;
      this.#flank(robots[robot]!, left, right, colourOf(robot));
    };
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
        this.#put(state, this.#labels[robot]!, [state.isHidden ? 'dim' : 'bold', colourOf(robot)]);
      taken.add(`${x},${y}`);
    });
    const { robot = -1 } = this.#focus;
    if (robots[robot]?.status !== 'field') return;
    this.#put(robots[robot], this.#labels[robot]!, ['bold', 'inverse', colourOf(robot)]);
  }
}
