import type { Weapon } from '../../model/weapon.ts';
import { SeeingRobot, ShootingRobot } from '../../robot/abilities.ts';
import { inRange, shotsOf } from '../../robot/aim.ts';
import { inherit } from '../../robot/inherit.ts';

/**
 * RoboCop's gun without its legs, and one idea: a squad searches as one. Each looks at the block of
 * 3 x 3 cells after the last that a teammate saw, and fires at the enemies that anyone reports.
 * A message is [block] or [x, y].
 */
export class Spotter extends inherit(SeeingRobot, ShootingRobot) {
  static readonly weapon: Weapon = { shots: 3, range: 10 };
  static readonly leavesAddedShots: boolean = true;

  #block: number | undefined;

  onLook(): void {
    const across = Math.ceil(this.width / 3);
    const blocks = across * Math.ceil(this.height / 3);
    const heard = this.messages.findLast(({ data }) => data.length === 1)?.data[0];
    // A teammate of another type may send any number.
    const last = Math.abs(Math.round(heard ?? this.#block ?? this.random.below(blocks)));
    this.#block = (last + 1) % blocks;
    const [x, y] = [3 * (this.#block % across) + 1, 3 * Math.floor(this.#block / across) + 1];
    const { enemies } = this.look(x - this.x, y - this.y);
    this.send([this.#block]);
    const tooFar = enemies.filter(({ dx, dy }) => !inRange(this, dx, dy));
    for (const { dx, dy } of tooFar.slice(0, 3)) this.send([this.x + dx, this.y + dy]);
  }

  onFire(): void {
    const reported = this.messages
      .filter(({ data }) => data.length === 2)
      .map(({ data: [x, y] }) => ({ dx: x! - this.x, dy: y! - this.y }));
    const targets = [...this.view.enemies, ...reported].filter(({ dx, dy }) =>
      inRange(this, dx, dy),
    );
    for (const { dx, dy } of targets.slice(0, shotsOf(this))) this.fire(dx, dy);
  }
}
