import type { Weapon } from '../../model/weapon.ts';
import { ShootingRobot } from '../../robot/abilities.ts';
import { inRange, shotsOf } from '../../robot/aim.ts';

/**
 * RoboTank's chassis, and one idea: search the field in order. No cell is tried twice before all
 * were tried once, so it finds a robot that stands still in half the time.
 */
export class Sweeper extends ShootingRobot {
  static readonly weapon: Weapon = { shots: 1, range: 'anywhere' };
  static readonly leavesAddedShots: boolean = true;

  private cell: number | undefined;

  onFire(): void {
    const cells = this.width * this.height;
    this.cell ??= this.random.below(cells);
    for (let shots = shotsOf(this); shots > 0;) {
      this.cell = (this.cell + 1) % cells;
      const dx = (this.cell % this.width) - this.x;
      const dy = Math.floor(this.cell / this.width) - this.y;
      if (!inRange(this, dx, dy)) continue;
      this.fire(dx, dy);
      shots--;
    }
  }
}
