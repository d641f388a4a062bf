import { MovingRobot, SeeingRobot, ShootingRobot, type Weapon } from '../../robot/abilities.ts';
import { inherit } from '../../robot/inherit.ts';
import { offsetsWithin } from '../../model/offsets.ts';
import type { Upgrade } from '../../robot/robot.ts';

const TARGETS = offsetsWithin(10);

/** Walks at random, and fires three random shots up to ten cells away. */
export class RoboCop extends inherit(SeeingRobot, MovingRobot, ShootingRobot) {
  static readonly weapon: Weapon = { shots: 3, range: 10 };
  static readonly upgrade?: Upgrade = 'TerminatorRoboCop';

  onLook(): void {
    this.look(0, 0);
  }

  onMove(): void {
    const { free } = this.view;
    if (free.length === 0) return;
    const { dx, dy } = free[this.random.below(free.length)]!;
    this.move(dx, dy);
  }

  onFire(): void {
    const { random } = this;
    for (let shots = 0; shots < 3;) {
      const { dx, dy } = random.pick(TARGETS);
      if (!this.inField(dx, dy)) continue;
      this.fire(dx, dy);
      shots++;
    }
  }
}
