import type { Point } from '../../model/offsets.ts';
import type { Weapon } from '../../model/weapon.ts';
import { MovingRobot, SeeingRobot, ShootingRobot } from '../../robot/abilities.ts';
import { inRange, shotsOf } from '../../robot/aim.ts';
import { draw } from '../../robot/robot.ts';
import { inherit } from '../../robot/inherit.ts';
import { apart, Beliefs, best, SEEN, stepRoundWalls, sum, type Belief } from './beliefs.ts';

const RANGE = 10;

/** Its guess at how often an enemy moves. */
const WANDERING = 0.1;
/** From this chance on, an enemy counts as found. */
const FOUND = 0.3;
/** What finding an enemy is worth where it cannot be shot at once. In range, that is worth 1. */
const WORTH_OUT_OF_RANGE = 0.4;
/** How much danger a step must save to be better than standing still. */
const WORTH_OF_STAYING = 0.01;

/**
 * RoboCop's chassis, and one idea: keep the chance of the enemy being on each cell. It looks and
 * fires where that is highest, and walks where the fewest of those cells have it in range.
 */
export class Seeker extends inherit(SeeingRobot, MovingRobot, ShootingRobot) {
  static readonly weapon: Weapon = { shots: 3, range: RANGE };
  static readonly leavesAddedShots: boolean = true;

  #beliefs: Beliefs | undefined;
  #step: Belief | undefined;
  #lastTurn = { x: 0, y: 0, lives: 0, kills: 0 };

  onLook(): void {
    const beliefs = this.#update();
    const here = beliefs.at(this.x, this.y)!;
    const hidden = new Set(
      beliefs.cells.filter(({ x, y }) => !this.hasLineTo(x - here.x, y - here.y)),
    );
    const step =
      stepRoundWalls(beliefs.cells, here, (cell) => !hidden.has(cell)) ??
      this.planStep(beliefs, here);
    // A step is safe only onto a cell that it has just seen.
    const centres = step === here ? beliefs.cells : step.around;
    const worth = (cell: Belief): number =>
      hidden.has(cell) ? 0 : cell.chance * (apart(cell, step) <= RANGE ? 1 : WORTH_OUT_OF_RANGE);
    const centre = best(centres, ({ around }) => sum(around, worth));
    for (const { dx, dy, enemy } of this.look(centre.x - here.x, centre.y - here.y).cells) {
      const cell = beliefs.at(here.x + dx, here.y + dy);
      if (cell && !hidden.has(cell)) cell.chance = enemy ? SEEN : 0;
    }
    this.#step = step !== here && this.view.enemies.length === 0 ? step : undefined;
  }

  onMove(): void {
    if (this.#step) this.move(this.#step.x - this.x, this.#step.y - this.y);
  }

  onFire(): void {
    const { x, y, lives, kills } = this;
    this.#lastTurn = { x, y, lives, kills };
    const targets = (this.#beliefs ?? this.#update()).cells.filter(
      (cell) => inRange(this, cell.x - x, cell.y - y) && this.hasLineTo(cell.x - x, cell.y - y),
    );
    for (let shots = shotsOf(this); shots > 0 && targets.length > 0; shots--) {
      const target = best(targets, ({ chance }) => chance);
      this.fire(target.x - x, target.y - y);
      target.chance = 0;
    }
    draw(this, () => this.#beliefs!.drawing());
  }

  /** Closes in on an enemy that it has found. Until then it keeps out of the likely cells' range. */
  protected planStep({ cells }: Beliefs, here: Belief): Belief {
    const prey = best(cells, ({ chance }) => chance);
    if (prey.chance > FOUND)
      return apart(prey, here) <= RANGE ? here : best(here.around, (step) => -apart(step, prey));
    const danger = (step: Point): number =>
      sum(cells, (cell) => (apart(cell, step) <= RANGE ? cell.chance : 0));
    return best(here.around, (step) => (step === here ? WORTH_OF_STAYING : 0) - danger(step));
  }

  /** Takes in what happened since its last turn. */
  #update(): Beliefs {
    const last = this.#lastTurn;
    if (!this.#beliefs?.at(this.x, this.y) || this.kills > last.kills) {
      const { x, y, width, height } = this;
      this.#beliefs = new Beliefs({ x, y, width, height }, (dx, dy) => this.isWall(dx, dy));
    } else if (this.lives < last.lives) {
      this.#beliefs.wasShotAt(last, RANGE);
    }
    this.#beliefs.spread(WANDERING);
    return this.#beliefs;
  }
}
