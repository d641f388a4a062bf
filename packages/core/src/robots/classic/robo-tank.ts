import { ShootingRobot, type Weapon } from '../../robot/abilities.ts';
import type { Upgrade } from '../../robot/robot.ts';

/** Stands still and fires at a random cell anywhere on the field. */
export class RoboTank extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'anywhere' };
  static readonly upgrade?: Upgrade = 'UltimateRobot';

  onFire(): void {
    const { random, width, height, x, y } = this;
    for (;;) {
      const dx = random.below(width) - x;
      const dy = random.below(height) - y;
      if (dx !== 0 || dy !== 0) return this.fire(dx, dy);
    }
  }
}
