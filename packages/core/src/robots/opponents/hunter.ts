import { MovingRobot, SeeingRobot, ShootingRobot, type Weapon } from '../../robot/abilities.ts';
import { inherit } from '../../robot/inherit.ts';
import { offsetsWithin, type Offset } from '../../model/offsets.ts';

const RANGE = 10;
const TARGETS = offsetsWithin(RANGE);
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
  static readonly weapon: Weapon = { shots: 3, range: RANGE };

  private nextLook = 0;

  onLook(): void {
    for (;;) {
      const { dx, dy } = ROUND[this.nextLook]!;
      this.nextLook = (this.nextLook + 1) % ROUND.length;
      const showsField = this.inField(dx - Math.sign(dx), dy - Math.sign(dy));
      if (showsField) return void this.look(dx, dy);
    }
  }

  /** Walks only when it has just looked around itself, and never away from a sure shot. */
  onMove(): void {
    if (this.nextLook !== 0 || this.view.enemies.length > 0) return;
    const { dx, dy } = this.random.pick(this.view.free);
    this.move(dx, dy);
  }

  onFire(): void {
    const seen = this.view.enemies.filter(({ dx, dy }) => Math.abs(dx) + Math.abs(dy) <= RANGE);
    for (let shot = 0; shot < 3; shot++) {
      const { dx, dy } = seen[shot] ?? this.guess();
      this.fire(dx, dy);
    }
  }

  private guess(): Offset {
    for (;;) {
      const target = this.random.pick(TARGETS);
      if (this.inField(target.dx, target.dy)) return target;
    }
  }
}
