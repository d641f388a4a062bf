import { ShootingRobot, type Weapon } from '../../robot/abilities.ts';
import { NEIGHBOURS } from '../../model/offsets.ts';
import type { Upgrade } from '../../robot/robot.ts';

const TARGETS = [...NEIGHBOURS];

/** Stands still and fires at its neighbours in turn: clockwise, starting with up. */
export class BlueThunder extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'neighbours' };
  static readonly upgrade?: Upgrade = 'Madbot';

  private aim = 0;

  onFire(): void {
    const { dx, dy } = TARGETS[this.aim]!;
    this.aim = (this.aim + 1) % TARGETS.length;
    this.fire(dx, dy);
  }
}
