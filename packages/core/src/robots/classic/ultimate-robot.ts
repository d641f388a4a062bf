import type { Weapon } from '../../robot/abilities.ts';
import { inherit } from '../../robot/inherit.ts';
import { RoboTank } from './robo-tank.ts';
import { Terminator } from './terminator.ts';

/** Steps as a Terminator, and fires as a RoboTank three times a turn. */
export class UltimateRobot extends inherit(Terminator, RoboTank) {
  static readonly weapon: Weapon = { shots: 3, range: 'anywhere' };

  onFire(): void {
    for (let shots = 0; shots < 3; shots++) super.onFire();
  }
}
