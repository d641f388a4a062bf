import type { Weapon } from '../../model/weapon.ts';
import { MovingRobot, SeeingRobot, ShootingRobot } from '../../robot/abilities.ts';
import { inherit } from '../../robot/inherit.ts';
import { fireAtRandom } from '../../robot/aim.ts';
import type { Upgrade } from '../../robot/robot.ts';

/** Walks at random, and fires three random shots up to ten cells away. */
export class RoboCop extends inherit(SeeingRobot, MovingRobot, ShootingRobot) {
  static readonly weapon: Weapon = { shots: 3, range: 10 };
  static readonly leavesAddedShots: boolean = true;
  static readonly upgrade?: Upgrade = 'TerminatorRoboCop';

  onLook(): void {
    this.look(0, 0);
  }

  onMove(): void {
    const { free } = this.view;
    if (free.length === 0) return;
    const { dx, dy } = this.random.pick(free);
    this.move(dx, dy);
  }

  onFire(): void {
    fireAtRandom(this);
  }
}
