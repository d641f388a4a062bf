import type { Point } from '../../model/offsets.ts';
import type { Weapon } from '../../model/weapon.ts';
import { MovingRobot, SeeingRobot, ShootingRobot } from '../../robot/abilities.ts';
import { inRange, shotsOf } from '../../robot/aim.ts';
import { draw } from '../../robot/robot.ts';
import { inherit } from '../../robot/inherit.ts';
import { apart, Beliefs, best, SEEN, stepRoundWalls, sum, type Belief } from './beliefs.ts';
import { Cover } from './cover.ts';
import { Habits } from './habits.ts';

const RANGE = 10;
/** An enemy in range would sometimes have hit it. Each quiet turn scales those cells' chances. */
const SPARED_IN_RANGE = 0.8;

// Each worth is measured in chances of a kill in this turn.
/** Of finding an enemy where it cannot be shot at once. */
const WORTH_OUT_OF_RANGE = 0.18;
/** Of having the enemy in range. A robot that has just entered has searched less, and stays away. */
const worthInRange = (turns: number): number => Math.min(0.04 * turns - 0.1, 0.26);
/** Of having the likeliest cell in range, for that cell's chance. */
const WORTH_OF_BEST_SHOT = 2.5;
/** With less of the chance in range than this, it closes in. Each cell then has a worth. */
const TOO_FAR = 0.15;
const WORTH_OF_CLOSING_IN = 0.3;
/** A shot is worth less among likely cells, since a look will soon take them all at once. */
const LEFT_TO_A_LOOK = 0.08;

const worthOfShot = ({ chance, around }: Belief): number =>
  chance - LEFT_TO_A_LOOK * sum(around, (cell) => cell.chance);

function worthOfAttack(place: Belief, cells: readonly Belief[], turns: number): number {
  const chances = cells.map((cell) => (apart(cell, place) <= RANGE ? cell.chance : 0));
  const near = sum(chances, (chance) => chance);
  const worth = worthInRange(turns) * near + WORTH_OF_BEST_SHOT * Math.max(...chances);
  if (near >= TOO_FAR) return worth;
  const gap = sum(cells, (cell) => cell.chance * Math.max(0, apart(cell, place) - RANGE));
  return worth - WORTH_OF_CLOSING_IN * gap;
}

/**
 * RoboCop's chassis, and one idea: both sides are searching. It keeps the chance of the enemy being
 * on each cell, as Seeker does, for each of several habits of walking. And it leaves the cells where
 * the enemy would search for it: those where it has stood, and those in range of its last kill.
 */
export class Champion extends inherit(SeeingRobot, MovingRobot, ShootingRobot) {
  static readonly weapon: Weapon = { shots: 3, range: RANGE };
  static readonly leavesAddedShots: boolean = true;

  #beliefs: Beliefs | undefined;
  #habits!: Habits;
  #habitsOfVictim: number[] | undefined;
  #cover!: Cover;
  #step: Belief | undefined;
  #entered = 0;
  #lastTurn = { x: 0, y: 0, lives: 0, kills: 0 };

  onLook(): void {
    const beliefs = this.#update();
    const here = beliefs.at(this.x, this.y)!;
    here.chance = 0;
    this.#cover.standOn(here);
    const { step, centre } = this.#plan(beliefs, here);
    for (const { dx, dy, enemy } of this.look(centre.x - here.x, centre.y - here.y).cells) {
      const cell = beliefs.at(here.x + dx, here.y + dy);
      if (cell && this.hasLineTo(dx, dy)) cell.chance = enemy ? SEEN : 0;
    }
    this.#step = step !== here && this.view.enemies.length === 0 ? step : undefined;
  }

  onMove(): void {
    if (this.#step) this.move(this.#step.x - this.x, this.#step.y - this.y);
  }

  onFire(): void {
    const { x, y, lives, kills } = this;
    const beliefs = this.#beliefs ?? this.#update();
    this.#lastTurn = { x, y, lives, kills };
    const targets = beliefs.cells.filter((cell) => this.#canHit(cell));
    for (let shots = shotsOf(this); shots > 0 && targets.length > 0; shots--) {
      const target = best(targets, worthOfShot);
      const killsBefore = this.kills;
      this.fire(target.x - x, target.y - y);
      if (this.kills > killsBefore) {
        this.#cover.victim = target;
        this.#habitsOfVictim = this.#habits.at(target);
      }
      target.chance = 0;
    }
    draw(this, () => beliefs.drawing());
  }

  #canHit({ x, y }: Point): boolean {
    return inRange(this, x - this.x, y - this.y) && this.hasLineTo(x - this.x, y - this.y);
  }

  /** The step and the look that are worth most together. */
  #plan({ cells }: Beliefs, here: Belief): { step: Belief; centre: Belief } {
    const visible = new Set(cells.filter(({ x, y }) => this.hasLineTo(x - here.x, y - here.y)));
    // Its shots take the likeliest cells anyway, so a look at one only frees a shot for the next.
    const chances = [...visible]
      .filter((cell) => apart(cell, here) <= RANGE)
      .map(({ chance }) => chance);
    const most = chances.sort((a, b) => b - a)[shotsOf(this)] ?? 1;
    const way = stepRoundWalls(cells, here, (cell) => visible.has(cell));
    const plans = (way ? [way] : here.around).map((step) => {
      const worthOf = (cell: Belief): number => {
        if (!visible.has(cell)) return 0;
        return apart(cell, step) <= RANGE
          ? Math.min(cell.chance, most)
          : WORTH_OUT_OF_RANGE * cell.chance;
      };
      const worthAround = ({ around }: Belief): number => sum(around, worthOf);
      // A step is safe only onto a cell that it has just seen.
      const centre = best(step === here ? cells : step.around, worthAround);
      const attack = worthOfAttack(step, cells, this.step - this.#entered);
      return { step, centre, worth: worthAround(centre) + attack + this.#cover.worthOf(step) };
    });
    return best(plans, ({ worth }) => worth);
  }

  /** Takes in what happened since its last turn. */
  #update(): Beliefs {
    const { x, y, width, height, lives, kills } = this;
    const last = this.#lastTurn;
    if (lives !== last.lives) {
      this.#entered = this.step;
      this.#cover = new Cover({ x, y });
    }
    if (!this.#beliefs?.at(x, y) || kills > last.kills) {
      this.#beliefs = new Beliefs({ x, y, width, height }, (dx, dy) => this.isWall(dx, dy));
      const known = kills > last.kills ? this.#habitsOfVictim : undefined;
      this.#habits = new Habits(this.#beliefs.cells, width, height, known);
    } else if (lives < last.lives) {
      this.#beliefs.wasShotAt(last, RANGE);
    } else {
      for (const cell of this.#beliefs.cells)
        if (this.#canHit(cell)) cell.chance *= SPARED_IN_RANGE;
    }
    this.#habits.spread();
    return this.#beliefs;
  }
}
