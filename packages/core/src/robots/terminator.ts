import { MovingRobot, SeeingRobot, SteppingRobot } from '../abilities.ts';
import { inherit } from '../inherit.ts';
import type { Upgrade } from '../robot.ts';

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
    const { dx, dy } = this.random.pick(this.view.free);
    this.move(dx, dy);
  }
}
