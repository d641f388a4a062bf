import type { Point } from '@robotwar/core';
import { PLAIN_POWERS } from '@robotwar/core/internal/model';
import type { Move, Shot, Sight } from '@robotwar/core/internal/viewing';
import type { Painter } from '../../field/painter.ts';
import type { Playback } from './playback.svelte.ts';
import { between, BURST_MS, phase, type Scene, type ShownRobot } from './scene.ts';

export const REMEMBERED_STEPS = 12;
/** Trails of more misses than this would hide the field. */
const MOST_TRAILS = 60;
/** So few robots have their names beside them on a field of any size. */
const ALWAYS_NAMED = 4;

type Moment = Pick<Playback, 'clock' | 'focus'>;

const beside = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });

function paintSight(painter: Painter, { cells, scoutAge }: Sight): void {
  const freshnessOf = (age: number): number => 1 - age / REMEMBERED_STEPS;
  const glowOf = (age: number): number => (age === 0 ? 0.3 : 0.12 * freshnessOf(age));
  if (scoutAge !== undefined) {
    painter.wash('floor', freshnessOf(scoutAge));
    painter.wash('shot', glowOf(scoutAge));
  }
  for (const cell of cells) {
    const freshness = freshnessOf(cell.age);
    painter.tile(cell, 'floor', freshness);
    painter.tile(cell, 'shot', glowOf(cell.age));
    if (!cell.enemy) continue;
    painter.tile(cell, 'danger', 0.35 * freshness);
    painter.ring(cell, 0.28, 'danger', freshness);
  }
}

function paintShot(painter: Painter, shot: Shot, flight: number, isOneOfMany: boolean): void {
  if (flight === 0) return;
  const { from, to, hit } = shot;
  const colour = hit ? 'danger' : 'shot';
  const head = between(from, to, flight);
  if (!hit && isOneOfMany) return painter.tile(head, colour, 0.3);
  painter.line(from, head, colour, hit ? 0.9 : 0.22, hit ? 2 : 1);
  if (flight < 1) painter.line(between(from, to, Math.max(0, flight - 0.15)), head, colour, 1, 3);
  else if (!hit) painter.ring(to, 0.07, colour, 0.6);
}

function paintJump(painter: Painter, { from, to }: Move, flight: number): void {
  if (flight === 0) return;
  painter.ring(from, 0.2, 'text', 0.5);
  painter.dashed(() => painter.line(from, between(from, to, flight), 'text', 0.5, 2));
}

/** A dot above it for each upgrade, and a gauge of shells at its side. */
function paintLoadout(painter: Painter, { loadout }: ShownRobot, place: Point): void {
  if (loadout === undefined || !painter.hasRoomForBadges) return;
  const { upgrades, shells } = loadout;
  upgrades.forEach((_, index) => {
    painter.dot(beside(place, 0.2 * (index - (upgrades.length - 1) / 2), -0.38), 0.075, 'accent');
  });
  const [bottom, top] = [beside(place, -0.42, 0.28), beside(place, -0.42, -0.28)];
  const level = between(bottom, top, Math.min(1, shells / PLAIN_POWERS.shells));
  painter.line(bottom, top, 'edge', 0.35, 3);
  painter.line(bottom, level, shells > 2 ? 'shot' : 'danger', 1, 3);
}

function paintRobots(painter: Painter, scene: Scene, moment: Moment, sight?: Sight): void {
  const { clock: time, focus } = moment;
  const tracked = new Set(sight?.tracked ?? scene.tracked);
  const namesAll = painter.hasRoomForNames || scene.robots.length <= ALWAYS_NAMED;
  const selected = scene.robots[focus.robot ?? -1];
  for (const target of selected?.tracking.filter((robot) => tracked.has(robot)) ?? []) {
    const [from, to] = [scene.placeOf(focus.robot!, time), scene.placeOf(target, time)];
    painter.dashed(() => painter.line(from, to, 'danger', 0.6));
  }
  scene.robots.forEach((state, robot) => {
    const isShown = focus.shows(robot);
    if (state.status !== 'field' || !(isShown || tracked.has(robot))) return;
    const place = scene.placeOf(robot, time);
    // A tracker tells a cell, and no more.
    const isHidden = isShown && state.isHidden;
    const size = scene.summary.entered.has(robot) ? scene.progressAt(time) : 1;
    painter.robot(state.picture, place, size, isHidden ? 0.3 : 1);
    if (isHidden) painter.dashed(() => painter.ring(place, 0.44, 'text', 0.7));
    if (isShown) paintLoadout(painter, state, place);
    const team = scene.recording.lineup?.teamOf[robot];
    if (team !== undefined) painter.teamBadge(scene.badges[team]!, place);
    if (tracked.has(robot)) painter.dot(beside(place, 0.36, 0.26), 0.1, 'danger');
    if (robot === focus.robot) painter.ring(place, 0.56, 'accent');
    if (robot === focus.robot || namesAll) painter.label(state.name, place);
  });
}

function paintBursts(painter: Painter, scene: Scene, time: number): void {
  for (const burst of scene.bursts) {
    const age = phase(time, burst.startsAt, burst.startsAt + BURST_MS);
    if (age === 0 || age === 1) continue;
    const reach = Math.sqrt(age);
    if (burst.kind === 'kill') {
      painter.tile(burst, 'danger', 0.6 * (1 - age));
      painter.rays(burst, 10, [0.2 + 0.7 * reach, 0.45 + 0.75 * reach], 'danger', 1 - age);
    } else {
      for (const size of [0.8, 1.3]) painter.ring(burst, 0.4 + size * reach, 'accent', 1 - age);
    }
  }
}

/** Paints a scene as it looks at a time. `sight` is given to show only what a robot knows. */
export function paintScene(painter: Painter, scene: Scene, moment: Moment, sight?: Sight): void {
  const { clock: time, focus } = moment;
  const { shots, moves, blocked, kills, misses, upgrades, scouts, senders } = scene.summary;
  const { walls } = scene.recording;
  const selected = scene.robots[focus.robot ?? -1];
  const isShown = ({ robot }: { robot: number }): boolean => focus.shows(robot);
  const progressOf = ({ beat }: { beat: number }): number => scene.progressAt(time, beat);
  const isDone = (timed: { beat: number }): boolean => progressOf(timed) === 1;

  painter.floor(sight ? 'fog' : 'floor');
  if (sight) paintSight(painter, sight);
  else if (walls && selected?.status === 'field') painter.shadows(walls, selected);
  painter.walls(walls?.rectangles);
  for (const mark of selected?.marks ?? []) painter.mark(mark);
  for (const scout of scouts.filter(isShown)) {
    for (const size of [0.9, 1.3, 1.7])
      painter.ring(scout, size * progressOf(scout), 'shot', 0.9 - size / 2.5);
  }
  for (const move of [...moves.values(), ...blocked].filter(isShown)) {
    if (move.isJump) paintJump(painter, move, progressOf(move));
  }
  const shownShots = shots.filter(isShown);
  for (const shot of shownShots) {
    paintShot(painter, shot, progressOf(shot), shownShots.length > MOST_TRAILS);
  }
  for (const kill of kills.filter(isShown)) {
    if (isDone(kill)) painter.rays(kill, 4, [0, 0.4], 'danger');
    else painter.robot(scene.robots[kill.robot]!.picture, scene.placeOf(kill.robot, time));
  }
  for (const upgrade of upgrades.filter(isShown).filter(isDone)) {
    painter.rays(upgrade, 12, [0.55, 0.7], 'accent');
  }
  paintRobots(painter, scene, moment, sight);

  const remark = (text: string, at: Point, colour: 'shot' | 'danger'): void => {
    if (painter.hasRoomForBadges) painter.label(text, at, colour, 'above');
  };
  for (const robot of senders) {
    if (!focus.shows(robot) || scene.robots[robot]!.status !== 'field') continue;
    remark('radio', scene.placeOf(robot, time), 'shot');
  }
  for (const miss of misses.filter(isDone)) {
    if (!isShown(miss) && !focus.shows(miss.attacker)) continue;
    painter.rays(miss, 4, [0.45, 0.65], 'shot');
    remark('miss', miss, 'shot');
  }
  for (const jump of blocked.filter(isShown).filter(isDone)) {
    if (jump.isJump) remark('taken', jump.to, 'shot');
  }
  for (const kill of kills.filter(isShown).filter(isDone)) {
    if (kill.attacker !== kill.robot) continue;
    painter.ring(kill, 0.45, 'danger');
    remark('no shells', kill, 'danger');
  }
  if (!sight) paintBursts(painter, scene, time);
}
