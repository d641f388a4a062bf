import { ShootingRobot, type Weapon } from '../../robot/abilities.ts';
import { NEIGHBOURS } from '../../model/offsets.ts';
import type { Upgrade } from '../../robot/robot.ts';

// A copy, since V8 reads a frozen array slowly.
const TARGETS = [...NEIGHBOURS];

/** Stands still and fires at a random neighbour. */
export class Madbot extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'neighbours' };
  static readonly upgrade?: Upgrade = 'RoboTank';

  onFire(): void {
    for (;;) {
      const { dx, dy } = this.random.pick(TARGETS);
      if (this.inField(dx, dy)) return this.fire(dx, dy);
    }
  }
}
