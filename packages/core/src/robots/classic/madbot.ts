import type { Weapon } from '../../model/weapon.ts';
import { ShootingRobot } from '../../robot/abilities.ts';
import { fireAtRandom } from '../../robot/aim.ts';
import type { Upgrade } from '../../robot/robot.ts';

/** Stands still and fires at a random neighbour. */
export class Madbot extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'neighbours' };
  static readonly leavesAddedShots: boolean = true;
  static readonly upgrade?: Upgrade = 'RoboTank';

  onFire(): void {
    fireAtRandom(this);
  }
}
