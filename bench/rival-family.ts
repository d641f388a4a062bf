// Twenty-four robots on RoboCop's chassis that keep a chance for each cell, as Seeker does: six ways
// to walk, times four guesses at how an enemy walks. They play on a field without walls. Unlike a
// built-in type they move without looking first, and accept the rare fault.
import { NEIGHBOURS, RoboCop, type Point, type RobotType } from '../packages/core/dist/index.js';

const RANGE = 10;
const SEEN = 1000;
/** From this chance on, a rival closes in. */
const FOUND = 0.3;

interface Guess {
  /** How often the enemy moves. */
  readonly wandering: number;
  /** Each turn, a cell's chance is multiplied by this for each cell between it and a corner. */
  readonly inland: number;
  /** What a look at a cell out of range is worth. */
  readonly outOfRange: number;
}

const GUESSES: Record<string, Guess> = {
  Still: { wandering: 0.02, inland: 1, outOfRange: 0.1 },
  Slow: { wandering: 0.3, inland: 1, outOfRange: 0.4 },
  Restless: { wandering: 0.9, inland: 1, outOfRange: 0.2 },
  Hiding: { wandering: 0.2, inland: 0.9, outOfRange: 0.3 },
};

const WALKS = ['Stay', 'Wander', 'Corner', 'Centre', 'Edge', 'Travel'] as const;

const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

interface Cell extends Point {
  chance: number;
  /** For sums over the cells around it. */
  value: number;
  readonly around: Cell[];
}

function cellsOf(width: number, height: number): Cell[] {
  const cells = Array.from({ length: width * height }, (_, index): Cell => {
    return { x: index % width, y: Math.floor(index / width), chance: 0.5, value: 0.5, around: [] };
  });
  for (const cell of cells) {
    cell.around.push(cell);
    for (const { dx, dy } of NEIGHBOURS) {
      const other = cells[(cell.y + dy) * width + cell.x + dx];
      if (other?.x === cell.x + dx) cell.around.push(other);
    }
  }
  return cells;
}

function valueAround({ around }: Cell): number {
  let total = 0;
  for (const { value } of around) total += value;
  return total;
}

function rival(walk: (typeof WALKS)[number], guess: Guess, aimsSpareShots: boolean): RobotType {
  return class extends RoboCop {
    #cells: Cell[] = [];
    #last = { x: 0, y: 0, lives: 0, kills: 0 };
    #goal: Point | undefined;

    onLook(): void {
      this.#update();
      const here = { x: this.x, y: this.y };
      for (const cell of this.#cells)
        cell.value = cell.chance * (apart(cell, here) <= RANGE ? 1 : guess.outOfRange);
      const centre = this.#best(valueAround);
      for (const { dx, dy, inField, enemy } of this.look(centre.x - here.x, centre.y - here.y)
        .cells)
        if (inField)
          this.#cells[(here.y + dy) * this.width + here.x + dx]!.chance = enemy ? SEEN : 0;
    }

    onMove(): void {
      const here = { x: this.x, y: this.y };
      const prey = this.#best(({ chance }) => chance);
      const isFound = prey.chance > FOUND;
      if (isFound && apart(prey, here) <= RANGE) return;
      const goal = isFound ? prey : this.#goalFrom(here);
      const [dx, dy] = [Math.sign(goal.x - here.x), Math.sign(goal.y - here.y)];
      if (dx !== 0 || dy !== 0) this.move(dx, dy);
    }

    onFire(): void {
      const here = (this.#last = { x: this.x, y: this.y, lives: this.lives, kills: this.kills });
      const isTarget = (cell: Cell): boolean => apart(cell, here) <= RANGE && apart(cell, here) > 0;
      for (let shot = 0; shot < 3; shot++) {
        let target = this.#best((cell) => (isTarget(cell) ? cell.chance : -1));
        if (!aimsSpareShots && target.chance < FOUND)
          target = this.random.pick(this.#cells.filter(isTarget));
        this.fire(target.x - here.x, target.y - here.y);
        target.chance = 0;
      }
    }

    #goalFrom(here: Point): Point {
      const [right, bottom] = [this.width - 1, this.height - 1];
      const corner = { x: 2 * here.x < right ? 0 : right, y: 2 * here.y < bottom ? 0 : bottom };
      switch (walk) {
        case 'Stay':
          return here;
        case 'Wander':
          return this.random.pick(this.#cells[here.y * this.width + here.x]!.around);
        case 'Corner':
          return corner;
        case 'Centre':
          return { x: this.width >> 1, y: this.height >> 1 };
        case 'Edge':
          return { x: corner.x, y: this.random.below(this.height) };
        case 'Travel':
          if (!this.#goal || apart(this.#goal, here) === 0)
            this.#goal = this.random.pick(this.#cells);
          return this.#goal;
      }
    }

    /** Of equals it takes the first after a random cell, so that no order can be learnt. */
    #best(valueOf: (cell: Cell) => number): Cell {
      const cells = this.#cells;
      const start = this.random.below(cells.length);
      let [best, most] = [cells[start]!, -Infinity];
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[(start + index) % cells.length]!;
        const value = valueOf(cell);
        if (value <= most) continue;
        best = cell;
        most = value;
      }
      return best;
    }

    #update(): void {
      const { width, height, kills, lives } = this;
      if (this.#cells.length === 0) this.#cells = cellsOf(width, height);
      const last = this.#last;
      for (const cell of this.#cells) {
        cell.value = kills > last.kills ? 1 : cell.chance;
        if (lives < last.lives && apart(cell, last) > RANGE) cell.value /= 20;
      }
      let total = 0;
      for (const cell of this.#cells) {
        const { x, y, value, around } = cell;
        const moved = value + guess.wandering * (valueAround(cell) / around.length - value);
        const inland = Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y);
        total += cell.chance = (moved + 1e-6) * (guess.inland === 1 ? 1 : guess.inland ** inland);
      }
      for (const cell of this.#cells) cell.chance /= total;
    }
  };
}

/** Champion was tuned against the first half only. The halves alternate like a chessboard. */
export const TUNING_RIVALS: Record<string, RobotType> = {};
export const HELD_OUT_RIVALS: Record<string, RobotType> = {};

for (const [row, walk] of WALKS.entries()) {
  for (const [column, [name, guess]] of Object.entries(GUESSES).entries()) {
    const half = (row + column) % 2 === 0 ? TUNING_RIVALS : HELD_OUT_RIVALS;
    const aimsSpareShots = (row + column) % 6 < 4 || column === 0;
    half[`${walk}${name}${aimsSpareShots ? '' : 'Loose'}`] = rival(walk, guess, aimsSpareShots);
  }
}
