import { ShootingRobot, type Weapon } from '../abilities.ts';
import { NEIGHBOURS } from '../offsets.ts';
import type { Upgrade } from '../robot.ts';

/** Stands still and fires at a random neighbour. */
export class Madbot extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'neighbours' };
  static readonly upgrade?: Upgrade = 'RoboTank';

  onFire(): void {
    for (;;) {
      const { dx, dy } = this.random.pick(NEIGHBOURS);
      if (this.inField(dx, dy)) return this.fire(dx, dy);
    }
  }
}
