// What a robot's weapon allows it. These are functions, so that they clash with no subclass's members.
import type { Offset } from '../model/offsets.ts';
import type { ShootingRobot } from './abilities.ts';
import { controlsOf } from './controls.ts';

/**
 * How many shots the robot's weapon has for `onFire`. Where a class overrides a built-in type's
 * `onFire`, the shots that it adds to the weapon are not counted: they are its own to fire.
 */
export function shotsOf(robot: ShootingRobot): number {
  return controlsOf(robot).volley;
}

/** Whether the robot's weapon reaches the cell `dx`, `dy` from it. */
export function inRange(robot: ShootingRobot, dx: number, dy: number): boolean {
  return controlsOf(robot).range.covers(dx, dy);
}

/** A cell of the field in the robot's range, each equally likely. */
export function randomTarget(robot: ShootingRobot): Offset {
  const { range, random, x, y, width, height } = controlsOf(robot);
  const { cells, distance } = range;
  // One object, made in one place, is one that V8 need not allocate.
  let dx: number;
  let dy: number;
  if (cells === undefined) {
    const left = Math.min(x, distance);
    const up = Math.min(y, distance);
    do {
      dx = random.below(left + Math.min(width - x, distance + 1)) - left;
      dy = random.below(up + Math.min(height - y, distance + 1)) - up;
    } while (!range.covers(dx, dy));
  } else {
    do ({ dx, dy } = cells[random.below(cells.length)]!);
    while (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height);
  }
  return { dx, dy };
}
