// What a robot's weapon allows it. These are functions, so that they clash with no subclass's members.
import type { Offset } from '../model/offsets.ts';
import type { ShootingRobot } from './abilities.ts';
import { controls, controlsOf, type Controls } from './controls.ts';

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

/** Fires each shot at a cell of the field in the robot's range, all of which are equally likely. */
export function fireAtRandom(robot: ShootingRobot, shots?: number): void {
  const own = controls;
  const { random, x, y, width, height, range } = own;
  const { cells } = range;
  // One flat loop over local values: V8 runs it a tenth quicker than a call for each target.
  for (let left = shots === undefined ? own.volley : shots; left > 0;) {
    let dx: number;
    let dy: number;
    if (cells !== undefined) {
      ({ dx, dy } = cells[random.below(cells.length)]!);
      if ((x + dx) >>> 0 >= width || (y + dy) >>> 0 >= height) continue;
    } else if (range.distance >= width + height) {
      dx = random.below(width) - x;
      dy = random.below(height) - y;
      if (dx === 0 && dy === 0) continue;
    } else ({ dx, dy } = drawWithin(own));
    robot.fire(dx, dy);
    left--;
  }
}

/** For a range that is too long to list, and too short to cover the field. */
function drawWithin({ random, x, y, width, height, range }: Controls): Offset {
  const left = Math.min(x, range.distance);
  const up = Math.min(y, range.distance);
  for (;;) {
    const dx = random.below(left + Math.min(width - x, range.distance + 1)) - left;
    const dy = random.below(up + Math.min(height - y, range.distance + 1)) - up;
    if (range.covers(dx, dy)) return { dx, dy };
  }
}
