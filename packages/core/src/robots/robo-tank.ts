import { ShootingRobot, type Weapon } from '../abilities.ts';
import type { Upgrade } from '../robot.ts';

/** Stands still and fires at a random cell anywhere on the field. */
export class RoboTank extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'anywhere' };
  static readonly upgrade?: Upgrade = 'UltimateRobot';

  onFire(): void {
    for (;;) {
      const dx = this.random.below(this.width) - this.x;
      const dy = this.random.below(this.height) - this.y;
      if (dx !== 0 || dy !== 0) return this.fire(dx, dy);
    }
  }
}
