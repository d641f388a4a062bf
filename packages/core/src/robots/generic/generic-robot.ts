import { movesTo, type Offset } from '../../model/offsets.ts';
import { inRange } from '../../robot/aim.ts';
import { EquippedRobot } from './equipped-robot.ts';

/** Everyone's start in the 2025 edition. It plays plainly, so that you can read it and beat it. */
export class GenericRobot extends EquippedRobot {
  onThink(): void {
    this.onLook();
    this.onFire();
    this.onMove();
  }

  /** Scouts if it can, and tracks a neighbour if it can. */
  onLook(): void {
    if (this.usesLeft('scout') > 0) this.scout();
    else this.look(0, 0);
    if (this.usesLeft('track') === 0) return;
    const untracked = this.knownEnemies.filter((enemy) => !enemy.tracked && movesTo(enemy) === 1);
    if (untracked.length === 0) return;
    const { dx, dy } = this.random.pick(untracked);
    this.track(dx, dy);
  }

  /** Fires at a random known enemy in range. */
  onFire(): void {
    const enemies = this.knownEnemies;
    if (enemies.length === 0) return;
    const targets = enemies.filter(({ dx, dy }) => inRange(this, dx, dy));
    if (targets.length === 0) return;
    const { dx, dy } = this.random.pick(targets);
    this.fire(dx, dy);
  }

  /** Closes in on a distant enemy, and gets away from one next to it. */
  onMove(): void {
    const enemies = this.knownEnemies;
    if (enemies.length === 0) return this.#wander();
    const nearest = enemies.reduce((least, enemy) => Math.min(least, movesTo(enemy)), Infinity);
    if (nearest > 1)
      this.#approach(this.random.pick(enemies.filter((enemy) => movesTo(enemy) === nearest)));
    else if (this.usesLeft('hide') > 0) this.hide();
    else if (this.usesLeft('jump') > 0) this.#jumpAnywhere();
    else this.#wander();
  }

  #wander(): void {
    const free = this.freeNeighbours;
    if (free.length === 0) return;
    const { dx, dy } = this.random.pick(free);
    this.move(dx, dy);
  }

  #approach(enemy: Offset): void {
    const step = this.freeNeighbours.find(
      ({ dx, dy }) => dx === Math.sign(enemy.dx) && dy === Math.sign(enemy.dy),
    );
    if (step) this.move(step.dx, step.dy);
  }

  #jumpAnywhere(): void {
    for (;;) {
      const dx = this.random.below(this.width) - this.x;
      const dy = this.random.below(this.height) - this.y;
      if ((dx !== 0 || dy !== 0) && !this.isWall(dx, dy)) return this.jump(dx, dy);
    }
  }
}
