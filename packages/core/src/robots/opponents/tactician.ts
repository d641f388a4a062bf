import { movesTo, NEIGHBOURS, type Offset } from '../../model/offsets.ts';
import { inRange } from '../../robot/aim.ts';
import { GenericRobot } from '../generic/generic-robot.ts';

const FAVOURITES = ['LongShotBot', 'HideBot', 'ScoutBot'];
/** The steps for which it lets an enemy come to it. */
const PATIENCE = 150;

/**
 * A GenericRobot, and one idea: always shoot first, and never stay next to an enemy. It waits for
 * a wanderer. Against one that waits too, it walks where it has just looked, and so sees it first.
 */
export class Tactician extends GenericRobot {
  #heading: Offset = { dx: 1, dy: 1 };
  #lastContact = 0;
  #firstLives: number | undefined;

  onThink(): void {
    if (this.kills > this.#livesLost() || this.step <= this.#lastContact + PATIENCE) this.#wait();
    else this.#hunt();
  }

  /** The last shell would cost a life. */
  onFire(): void {
    if (this.shells > 1) super.onFire();
  }

  chooseUpgrade(offered: readonly string[]): string {
    return FAVOURITES.find((name) => offered.includes(name))!;
  }

  #livesLost(): number {
    return (this.#firstLives ??= this.lives) - this.lives;
  }

  #wait(): void {
    this.look(0, 0);
    if (this.knownEnemies.length === 0) return;
    this.#lastContact = this.step;
    this.onFire();
    this.#retreat();
  }

  #hunt(): void {
    if (!this.inField(this.#heading.dx, this.#heading.dy) || this.random.below(8) === 0) {
      const ways = NEIGHBOURS.filter(({ dx, dy }) => this.inField(dx, dy));
      if (ways.length === 0) return;
      this.#heading = this.random.pick(ways);
    }
    const { dx, dy } = this.#heading;
    this.look(dx, dy);
    const canShoot = this.knownEnemies.some((enemy) => inRange(this, enemy.dx, enemy.dy));
    // With an enemy two cells away, this step brings it into range.
    if (!canShoot) this.move(dx, dy);
    this.onFire();
    if (canShoot) this.#retreat();
  }

  #retreat(): void {
    const enemies = this.knownEnemies;
    if (!enemies.some((enemy) => movesTo(enemy) === 1)) return;
    const safe = this.freeNeighbours.filter((cell) =>
      enemies.every((enemy) => movesTo({ dx: enemy.dx - cell.dx, dy: enemy.dy - cell.dy }) > 1),
    );
    if (safe.length > 0) {
      const { dx, dy } = this.random.pick(safe);
      this.move(dx, dy);
    } else if (this.usesLeft('hide') > 0) this.hide();
  }
}
