import { MovingRobot, SeeingRobot, SteppingRobot } from '../../robot/abilities.ts';
import { inherit } from '../../robot/inherit.ts';
import type { Upgrade } from '../../robot/robot.ts';

/** Steps on an enemy next to it, or else walks at random. */
export class Terminator extends inherit(SeeingRobot, SteppingRobot, MovingRobot) {
  static readonly upgrade?: Upgrade = 'TerminatorRoboCop';

  onLook(): void {
    this.look(0, 0);
  }

  onStep(): void {
    const { enemies } = this.view;
    if (enemies.length === 0) return;
    const { dx, dy } = enemies[this.random.below(enemies.length)]!;
    this.stepOn(dx, dy);
  }

  onMove(): void {
    const { free } = this.view;
    const { dx, dy } = free[this.random.below(free.length)]!;
    this.move(dx, dy);
  }
}
