// What a robot's weapon allows it. These are functions, so that they clash with no subclass's members.
import type { Offset } from '../model/offsets.ts';
import type { ShootingRobot } from './abilities.ts';
import { controls, controlsOf, type Controls } from './controls.ts';

/**
 * How many shots the robot's weapon has for `onFire`. Where a class overrides the `onFire` of one
 * with `leavesAddedShots`, the shots that it adds are not counted: they are its own to fire.
 */
export function shotsOf(robot: ShootingRobot): number {
  return controlsOf(robot).volley;
}

/** Whether the robot's weapon reaches the cell `dx`, `dy` from it. */
export function inRange(robot: ShootingRobot, dx: number, dy: number): boolean {
  return controlsOf(robot).range.covers(dx, dy);
}

/** Fires each shot at a cell of the field in the robot's range, all of which are equally likely. */
export function fireAtRandom(robot: ShootingRobot, shots: number = controls.volley): void {
  const { random, x, y, width, height, range } = controls;
  for (let left = shots; left > 0;) {
    let dx: number;
    let dy: number;
    if (range.cells !== undefined) {
      ({ dx, dy } = range.cells[random.below(range.cells.length)]!);
      // Negative off the field. One branch in place of four takes a tenth off `odds` on a small field.
      if (((x + dx) | (y + dy) | (width - 1 - x - dx) | (height - 1 - y - dy)) < 0) continue;
    } else if (range.distance >= width + height) {
      dx = random.below(width) - x;
      dy = random.below(height) - y;
      if (dx === 0 && dy === 0) continue;
    } else ({ dx, dy } = randomTargetWithin(controls));
    robot.fire(dx, dy);
    left--;
  }
}

/** For a range that is too long to list, and too short to cover the field. */
function randomTargetWithin({ random, x, y, width, height, range }: Controls): Offset {
  const left = Math.min(x, range.distance);
  const up = Math.min(y, range.distance);
  for (;;) {
    const dx = random.below(left + Math.min(width - x, range.distance + 1)) - left;
    const dy = random.below(up + Math.min(height - y, range.distance + 1)) - up;
    if (range.covers(dx, dy)) return { dx, dy };
  }
}
