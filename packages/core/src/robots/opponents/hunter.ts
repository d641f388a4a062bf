import type { Weapon } from '../../model/weapon.ts';
import { MovingRobot, SeeingRobot, ShootingRobot } from '../../robot/abilities.ts';
import { fireAtRandom, inRange, shotsOf } from '../../robot/aim.ts';
import { inherit } from '../../robot/inherit.ts';
import { offsetsWithin, type Offset } from '../../model/offsets.ts';

/** Centres of looks that tile the ground in range. The last is the robot's own cell. */
const ROUND = [
  ...offsetsWithin(3).map(({ dx, dy }) => ({ dx: 3 * dx, dy: 3 * dy })),
  { dx: 0, dy: 0 },
];

/**
 * RoboCop's chassis, and one idea: a look tests nine cells where a shot tests one, and an enemy
 * that is seen cannot move before the shot.
 */
export class Hunter extends inherit(SeeingRobot, MovingRobot, ShootingRobot) {
  static readonly weapon: Weapon = { shots: 3, range: 10 };
  static readonly leavesAddedShots: boolean = true;

  private nextLook = 0;

  onLook(): void {
    const { dx, dy } = this.#nextCentre();
    this.look(dx, dy);
  }

  /** Walks only when it has just looked around itself, and never away from a sure shot. */
  onMove(): void {
    const { enemies, free } = this.view;
    if (this.nextLook !== 0 || enemies.length > 0 || free.length === 0) return;
    const { dx, dy } = this.random.pick(free);
    this.move(dx, dy);
  }

  onFire(): void {
    const seen = this.view.enemies.filter(({ dx, dy }) => inRange(this, dx, dy));
    const shots = shotsOf(this);
    for (const { dx, dy } of seen.slice(0, shots)) this.fire(dx, dy);
    fireAtRandom(this, shots - seen.length);
  }

  /** Passes over the looks that would show nothing of the field. */
  #nextCentre(): Offset {
    const { dx, dy } = ROUND[this.nextLook]!;
    this.nextLook = (this.nextLook + 1) % ROUND.length;
    return this.inField(dx - Math.sign(dx), dy - Math.sign(dy)) ? { dx, dy } : this.#nextCentre();
  }
}
