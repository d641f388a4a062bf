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
    const { dx, dy } = this.random.pick(enemies);
    this.stepOn(dx, dy);
  }

  onMove(): void {
    const { free } = this.view;
    if (free.length === 0) return;
    const { dx, dy } = this.random.pick(free);
    this.move(dx, dy);
  }
}
