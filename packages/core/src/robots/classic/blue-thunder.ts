import type { Weapon } from '../../model/weapon.ts';
import { ShootingRobot } from '../../robot/abilities.ts';
import { NEIGHBOURS } from '../../model/offsets.ts';
import { inRange, shotsOf } from '../../robot/aim.ts';
import type { Upgrade } from '../../robot/robot.ts';

/** Stands still and fires at its neighbours in turn: clockwise, starting with up. */
export class BlueThunder extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'neighbours' };
  static readonly leavesAddedShots: boolean = true;
  static readonly upgrade?: Upgrade = 'Madbot';

  private aim = 0;

  onFire(): void {
    for (let shots = shotsOf(this); shots > 0; shots--) {
      const { dx, dy } = NEIGHBOURS[this.aim]!;
      this.aim = (this.aim + 1) % NEIGHBOURS.length;
      if (inRange(this, dx, dy)) this.fire(dx, dy);
    }
  }
}
