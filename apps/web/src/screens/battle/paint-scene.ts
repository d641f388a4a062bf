import type { Point } from '@robotwar/core';
import type { RememberedCell } from '@robotwar/core/internal/viewing';
import type { Painter } from '../../field/painter.ts';
import { BURST_MS, IMPACT, type Scene, type Shot } from './scene.ts';

export const REMEMBERED_STEPS = 12;
/** The share of a scene that moves take. Shots follow. */
const MOVES = 0.45;
/** Trails of more misses than this would hide the field. */
const MOST_TRAILS = 60;

export interface Viewpoint {
  readonly selected: number | undefined;
  /** Given to show only what the selected robot knows. */
  readonly sight: readonly RememberedCell[] | undefined;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How far `value` has gone from `start` to `end`, from 0 to 1. */
function phase(value: number, start: number, end: number): number {
  return Math.max(0, Math.min(1, (value - start) / (end - start)));
}

function paintSight(painter: Painter, sight: readonly RememberedCell[]): void {
  for (const cell of sight) {
    const freshness = 1 - cell.age / REMEMBERED_STEPS;
    painter.tile(cell, 'floor', freshness);
    painter.tile(cell, 'shot', cell.age === 0 ? 0.3 : 0.12 * freshness);
    if (!cell.enemy) continue;
    painter.tile(cell, 'danger', 0.35 * freshness);
    painter.ring(cell, 0.28, 'danger', freshness);
  }
}

function paintShots(painter: Painter, shots: readonly Shot[], flight: number): void {
  if (flight === 0) return;
  for (const { from, to, hit } of shots) {
    const colour = hit ? 'danger' : 'shot';
    const head = between(from, to, flight);
    if (hit) painter.line(from, head, colour, 0.9, 2);
    else if (shots.length <= MOST_TRAILS) painter.line(from, head, colour, 0.22, 1);
    else {
      painter.tile(head, colour, 0.3);
      continue;
    }
    if (flight < 1) painter.line(between(from, to, Math.max(0, flight - 0.15)), head, colour, 1, 3);
    else if (!hit) painter.ring(to, 0.07, colour, 0.6);
  }
}

function paintBursts(painter: Painter, scene: Scene, time: number): void {
  for (const burst of scene.fading) {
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

/** Paints a scene as it looks at a time. A zoomed camera follows the selected robot. */
export function paintScene(painter: Painter, scene: Scene, time: number, view: Viewpoint): void {
  const { selected, sight } = view;
  const progress = scene.progressAt(time);
  const moved = 1 - (1 - phase(progress, 0, MOVES)) ** 2;
  const isShown = (robot: number): boolean => sight === undefined || robot === selected;
  const placeOf = (robot: number): Point => {
    const origin = scene.origins.get(robot);
    return origin ? between(origin, scene.robots[robot]!, moved) : scene.robots[robot]!;
  };

  if (selected !== undefined) painter.camera.centreOn(placeOf(selected));
  painter.floor(sight ? 'fog' : 'floor');
  if (sight) paintSight(painter, sight);
  const shots = scene.shots.filter(({ robot }) => isShown(robot));
  paintShots(painter, shots, phase(progress, MOVES, IMPACT));

  for (const burst of scene.bursts.filter(({ robot }) => isShown(robot))) {
    if (progress < IMPACT) {
      if (burst.kind === 'kill')
        painter.robot(scene.robots[burst.robot]!.type, placeOf(burst.robot));
    } else if (burst.kind === 'kill') painter.rays(burst, 4, [0, 0.4], 'danger');
    else painter.rays(burst, 12, [0.55, 0.7], 'accent');
  }
  scene.robots.forEach(({ status, type, name }, robot) => {
    if (status !== 'field' || !isShown(robot)) return;
    const place = placeOf(robot);
    painter.robot(type, place, scene.entered.has(robot) ? moved : 1);
    if (robot === selected) painter.ring(place, 0.56, 'accent');
    if (robot === selected || painter.hasRoomForNames) painter.label(name, place);
  });
  if (!sight) paintBursts(painter, scene, time);
}
