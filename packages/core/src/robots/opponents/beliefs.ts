import type { Point } from '../../model/offsets.ts';
import type { Mark } from '../../support/drawing.ts';

/** On a larger field a robot minds only this many cells each way, around where it entered. */
const TERRITORY = 25;
/** The weight of a cell on which an enemy is seen. All the others together weigh 1 at most. */
export const SEEN = 1000;
/** How many times likelier it is that whoever destroyed a robot was in range. */
const KILLER_IN_RANGE = 20;
/** With less of the chance in sight than this, a robot goes to search behind the walls. */
const ENOUGH_IN_SIGHT = 0.5;

export const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export interface Belief extends Point {
  /** That the enemy is on this cell. */
  chance: number;
  /** The 3 x 3 cells around it, itself included. */
  readonly around: Belief[];
}

/** Where an enemy may be, on the open cells around a robot. */
export class Beliefs {
  readonly cells: Belief[] = [];
  readonly #rows: (Belief | undefined)[][] = [];
  readonly #corner: Point;

  constructor(
    robot: Point & { width: number; height: number },
    isWall: (dx: number, dy: number) => boolean,
  ) {
    const [width, height] = [Math.min(robot.width, TERRITORY), Math.min(robot.height, TERRITORY)];
    const corner = (this.#corner = {
      x: Math.max(0, Math.min(robot.x - Math.floor(width / 2), robot.width - width)),
      y: Math.max(0, Math.min(robot.y - Math.floor(height / 2), robot.height - height)),
    });
    const isOpen = ({ x, y }: Point): boolean => !isWall(x - robot.x, y - robot.y);
    for (let row = 0; row < height; row++) {
      const cells = Array.from({ length: width }, (_, column) => {
        return { x: corner.x + column, y: corner.y + row, chance: 1, around: [] };
      });
      this.#rows.push(cells.map((cell) => (isOpen(cell) ? cell : undefined)));
      this.cells.push(...cells.filter(isOpen));
    }
    for (const { x, y, around } of this.cells) {
      for (const dy of [-1, 0, 1])
        for (const dx of [-1, 0, 1]) {
          const cell = this.at(x + dx, y + dy);
          if (cell) around.push(cell);
        }
    }
  }

  at(x: number, y: number): Belief | undefined {
    return this.#rows[y - this.#corner.y]?.[x - this.#corner.x];
  }

  wasShotAt(place: Point, range: number): void {
    for (const cell of this.cells) if (apart(cell, place) > range) cell.chance /= KILLER_IN_RANGE;
  }

  /** The likelier cells, each with its chance in per cent. */
  drawing(): Mark[] {
    const total = sum(this.cells, ({ chance }) => chance);
    const even = total / this.cells.length;
    return this.cells
      .filter(({ chance }) => chance > 1.1 * even)
      .map(({ x, y, chance }) => ({
        x,
        y,
        colour: chance > 4 * even ? 'red' : chance > 1.6 * even ? 'orange' : 'yellow',
        text: Math.round((100 * chance) / total),
      }));
  }

  /** A turn passes, in which the enemy wanders with this chance. No cell stays impossible. */
  spread(wandering: number): void {
    const next = this.cells.map(({ chance, around }) => {
      const arriving = sum(around, (cell) => cell.chance) / 9;
      return (1 - wandering) * chance + wandering * arriving + 1e-6;
    });
    const total = sum(next, (chance) => chance);
    this.cells.forEach((cell, index) => (cell.chance = next[index]! / total));
  }
}

/** If the enemy is probably behind a wall, the first step of the shortest way to it. */
export function stepRoundWalls(
  cells: readonly Belief[],
  here: Belief,
  isInSight: (cell: Belief) => boolean,
): Belief | undefined {
  const total = sum(cells, ({ chance }) => chance);
  const inSight = sum(cells, (cell) => (isInSight(cell) ? cell.chance : 0));
  if (inSight >= ENOUGH_IN_SIGHT * total) return undefined;
  // A breadth-first search, in which each cell remembers the first step of the way to it.
  const firstSteps = new Map(here.around.map((step) => [step, step]));
  for (const [cell, first] of firstSteps) {
    if (cell.chance > total / cells.length && !isInSight(cell)) return first;
    for (const next of cell.around) if (!firstSteps.has(next)) firstSteps.set(next, first);
  }
  return undefined;
}

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** The first of the items with the highest value. */
export function best<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))]!;
}
