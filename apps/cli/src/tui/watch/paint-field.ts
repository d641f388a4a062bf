import type { Point } from '@robotwar/core';
import { trackedRobots } from '@robotwar/core/internal/viewing';
import type { Style } from '../../io/text.ts';
import { markPicture } from '../ui/drawing-style.ts';
import { EVENT_STYLES } from './event-log.tsx';
import type { FieldCanvas } from './field-canvas.ts';
import type { Viewer } from './viewer.ts';

/** Kills, upgrades and re-entries stay marked this long, so that the eye can catch them. */
const LINGER_STEPS = 3;
const MEMORY_STEPS = 40;

function shadeFor(age: number): string {
  return age < 1 ? '▓' : age < 6 ? '▒' : age < 20 ? '░' : '·';
}

/** Draws the field at the playhead, layer over layer. */
export function paintField(canvas: FieldCanvas, viewer: Viewer): void {
  const { focus, labels, playback, source } = viewer;
  const { corner, scale, labelWidth } = canvas;
  const { timeline, recording } = playback;
  const { robots, step } = timeline.state;
  const selected = robots[focus.robot ?? -1];
  const { moves, blocked, shots, misses, scouts, senders } = timeline.stepSummary();
  const tracked = trackedRobots(timeline.state, focus.isThroughEyes ? focus.robot : undefined);
  const isCoarse = scale.across * scale.down > 1;
  const isShown = (robot: number): boolean =>
    robots[robot]!.status === 'field' && focus.shows(robot);
  const flank = (robot: number, sides: string, style: Style = viewer.colourOf(robot)): void => {
    if (isShown(robot)) canvas.flank(robots[robot]!, sides, style);
  };

  function paintGround(): void {
    const { columns, rows, down, tileWidth } = scale;
    // Where tiles are single characters, a dot for each would drown the labels.
    const [gap, rowGap] = tileWidth === 1 ? [4, 2] : [tileWidth, 1];
    const dots = ''.padEnd(columns * tileWidth, '·'.padEnd(gap));
    for (let row = 0; row < rows; row += rowGap) {
      canvas.put({ x: corner.x, y: corner.y + row * down }, dots, 'dim');
    }
    const { walls } = recording;
    if (!walls || selected?.status !== 'field' || isCoarse) return;
    // The cells that a wall hides from the selected robot are blank.
    for (let y = corner.y; y < corner.y + rows; y++) {
      for (let x = corner.x; x < corner.x + columns; x++) {
        const isHidden = walls.blocksLine(selected.x, selected.y, x - selected.x, y - selected.y);
        if (isHidden) canvas.put({ x, y }, ' ', 'dim');
      }
    }
  }

  function paintMemory(): void {
    const sight = timeline.sightOf(focus.robot!, MEMORY_STEPS);
    const shade = (first: Point, last: Point, age: number): void =>
      canvas.fill(first, last, shadeFor(age), age < 1 ? 'blue' : 'dim');
    if (sight.scoutAge !== undefined) shade(corner, { x: Infinity, y: Infinity }, sight.scoutAge);
    const cells = sight.cells.toSorted((a, b) => b.age - a.age);
    for (const cell of cells) shade(cell, cell, cell.age);
    for (const cell of cells.filter(({ enemy }) => enemy)) {
      canvas.put(cell, cell.age < 1 ? '!' : '?', cell.age < 1 ? EVENT_STYLES.kill : 'red');
    }
  }

  function paintDrawing(): void {
    const marks = selected?.marks ?? [];
    if (marks.length === 0) return;
    const shown = robots.filter((_, robot) => isShown(robot));
    const taken = new Set([...marks, ...shown].map(({ x, y }) => `${x},${y}`));
    for (const mark of marks) {
      // A gap keeps 1 and 23 from reading as 123.
      const gap = Number(taken.has(`${mark.x + 1},${mark.y}`));
      const { text, style } = markPicture(mark, Math.max(1, scale.tileWidth - gap));
      canvas.put(mark, text, style, -(Math.max(0, text.length - labelWidth) >> 1));
    }
  }

  /** Only hits and the selected robot's shots get a trail: one for every shot hides the field. */
  function paintPaths(): void {
    for (const move of [...moves.values(), ...blocked]) {
      if (move.isJump && focus.shows(move.robot))
        canvas.trail(move, viewer.colourOf(move.robot), ':');
    }
    const { width, height } = source.scenario;
    for (const { robot, from, to, hit } of shots) {
      if (!focus.shows(robot) || to.x < 0 || to.y < 0 || to.x >= width || to.y >= height) continue;
      const colour = viewer.colourOf(robot);
      if (hit || robot === focus.robot) canvas.trail({ from, to }, colour);
      // The robot covers this, unless it has moved on.
      canvas.put(from, '+', colour);
      canvas.put(to, '×', colour);
    }
  }

  function paintIncidents(): void {
    // Step 0 is left out: there every robot enters.
    const from = recording.stepStarts[Math.max(1, step - LINGER_STEPS + 1)] ?? timeline.position;
    for (const event of recording.events(from, timeline.position)) {
      if (event.type === 'kill' && (focus.shows(event.robot) || focus.shows(event.victim))) {
        canvas.put(event, '*'.repeat(labelWidth + 2), EVENT_STYLES.kill, -1);
      } else if (event.type === 'self-destruct' && focus.shows(event.robot)) {
        canvas.put(event, '#'.repeat(labelWidth + 2), EVENT_STYLES[event.type], -1);
      } else if (event.type === 'enter' || event.type === 'upgrade') {
        flank(event.robot, event.type === 'enter' ? '()' : '^^', EVENT_STYLES[event.type]);
      }
    }
  }

  /** What the 2025 edition and the radio add. Where marks meet, the later one says more about this step. */
  function paintUses(): void {
    for (const robot of senders) flank(robot, '""');
    for (const { robot } of scouts) flank(robot, '<>');
    for (const { robot, isJump } of moves.values()) if (isJump) flank(robot, '»«');
    robots.forEach(({ isHidden }, robot) => isHidden && flank(robot, '{}'));
    for (const miss of misses) {
      if (focus.shows(miss.robot) || focus.shows(miss.attacker))
        canvas.flank(miss, '~~', EVENT_STYLES.miss);
    }
    for (const robot of tracked) canvas.put(robots[robot]!, '°', 'bold', labelWidth);
  }

  function paintRobots(): void {
    const taken = new Set<string>();
    robots.forEach((state, robot) => {
      const isKnown = focus.shows(robot) || tracked.includes(robot);
      if (state.status !== 'field' || !isKnown || !canvas.isInView(state)) return;
      const { x, y } = canvas.positionOf(state);
      const style: Style = [state.isHidden ? 'dim' : 'bold', viewer.colourOf(robot)];
      if (taken.has(`${x},${y}`)) canvas.put(state, '&'.repeat(labelWidth), 'bold');
      else canvas.put(state, labels[robot]!, style);
      taken.add(`${x},${y}`);
    });
    if (selected?.status !== 'field') return;
    canvas.put(selected, labels[focus.robot!]!, ['bold', 'inverse', viewer.colourOf(focus.robot!)]);
  }

  if (focus.isThroughEyes) paintMemory();
  else paintGround();
  for (const { left, top, right, bottom } of recording.walls?.rectangles ?? []) {
    canvas.fill({ x: left, y: top }, { x: right, y: bottom }, isCoarse ? '▪' : '█', 'gray');
  }
  paintDrawing();
  paintPaths();
  if (selected) flank(focus.robot!, '[]', 'bold');
  paintIncidents();
  paintUses();
  paintRobots();
}
