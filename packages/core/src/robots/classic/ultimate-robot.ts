import type { Weapon } from '../../model/weapon.ts';
import { fireAtRandom } from '../../robot/aim.ts';
import { inherit } from '../../robot/inherit.ts';
import { RoboTank } from './robo-tank.ts';
import { Terminator } from './terminator.ts';

/** Steps as a Terminator, and fires as a RoboTank three times a turn. */
export class UltimateRobot extends inherit(Terminator, RoboTank) {
  static readonly weapon: Weapon = { shots: 3, range: 'anywhere' };
  static readonly leavesAddedShots: boolean = true;

  onFire(): void {
    fireAtRandom(this);
  }
}
