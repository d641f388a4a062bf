import type { Focus, RememberedCell, Shot } from '@robotwar/core/internal/viewing';
import type { Painter } from '../../field/painter.ts';
import { ARRIVAL, between, BURST_MS, IMPACT, phase, type Scene } from './scene.ts';

export const REMEMBERED_STEPS = 12;
/** Trails of more misses than this would hide the field. */
const MOST_TRAILS = 60;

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
export function paintScene(
  painter: Painter,
  scene: Scene,
  time: number,
  focus: Focus,
  sight: readonly RememberedCell[] | undefined,
): void {
  const { shots, kills, upgrades, entered } = scene.summary;
  const progress = scene.progressAt(time);
  const isShown = ({ robot }: { robot: number }): boolean => focus.shows(robot);

  painter.floor(sight ? 'fog' : 'floor');
  if (sight) paintSight(painter, sight);
  paintShots(painter, shots.filter(isShown), phase(progress, ARRIVAL, IMPACT));
  for (const kill of kills.filter(isShown)) {
    if (progress >= IMPACT) painter.rays(kill, 4, [0, 0.4], 'danger');
    else painter.robot(scene.robots[kill.robot]!.type, scene.placeOf(kill.robot, time));
  }
  for (const upgrade of upgrades.filter(isShown)) {
    if (progress >= IMPACT) painter.rays(upgrade, 12, [0.55, 0.7], 'accent');
  }
  scene.robots.forEach(({ status, type, name }, robot) => {
    if (status !== 'field' || !focus.shows(robot)) return;
    const place = scene.placeOf(robot, time);
    painter.robot(type, place, entered.has(robot) ? scene.movedAt(time) : 1);
    if (robot === focus.robot) painter.ring(place, 0.56, 'accent');
    if (robot === focus.robot || painter.hasRoomForNames) painter.label(name, place);
  });
  if (!sight) paintBursts(painter, scene, time);
}
