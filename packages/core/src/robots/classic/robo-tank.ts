import type { Weapon } from '../../model/weapon.ts';
import { ShootingRobot } from '../../robot/abilities.ts';
import { fireAtRandom } from '../../robot/aim.ts';
import type { Upgrade } from '../../robot/robot.ts';

/** Stands still and fires at a random cell anywhere on the field. */
export class RoboTank extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'anywhere' };
  static readonly leavesAddedShots: boolean = true;
  static readonly upgrade?: Upgrade = 'UltimateRobot';

  onFire(): void {
    fireAtRandom(this);
  }
}
