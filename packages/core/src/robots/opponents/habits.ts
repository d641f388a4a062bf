import type { Point } from '../../model/offsets.ts';
import { apart, best, sum, type Belief } from './beliefs.ts';

/** How often an enemy has each habit, against 1 for standing still. */
const USUAL = { stay: 1, wander: 4, travel: 0.9, edge: 0.6, corner: 0.2, centre: 0.08 };
/** How often an enemy changes its habit, in a turn. */
const FICKLENESS = 0.015;

interface Habit {
  readonly usual: number;
  /** For each cell, the indexes of those that an enemy goes to from there. */
  readonly next: readonly (readonly number[])[];
  /** For each cell, the chance that an enemy on it has this habit. */
  readonly shares: number[];
}

/** How an enemy may walk. Each habit moves its share of each cell's chance in its own way. */
export class Habits {
  readonly #habits: Habit[];

  /** `known` is what `at` has told of an earlier enemy. */
  constructor(
    private readonly cells: readonly Belief[],
    width: number,
    height: number,
    known?: readonly number[],
  ) {
    const indexes = new Map(cells.map((cell, index) => [cell, index]));
    const side = (at: number, size: number): number => (2 * at < size - 1 ? 0 : size - 1);
    const towards = (from: Belief, to: Point) => best(from.around, (step) => -apart(step, to));
    const toCorner = (cell: Belief): Belief =>
      towards(cell, { x: side(cell.x, width), y: side(cell.y, height) });
    const toCentre = (cell: Belief): Belief => towards(cell, { x: width >> 1, y: height >> 1 });
    const walks: Record<keyof typeof USUAL, (cell: Belief) => Belief[]> = {
      stay: (cell) => [cell],
      wander: ({ around }) => around,
      // Most ways from one place to another lead through the middle.
      travel: (cell) => [...cell.around, ...Array<Belief>(4).fill(toCentre(cell))],
      edge: (cell) => {
        const { x } = toCorner(cell);
        return cell.around.filter((step) => step.x === x);
      },
      corner: (cell) => [toCorner(cell)],
      centre: (cell) => [toCentre(cell)],
    };
    const total = sum(Object.values(USUAL), (weight) => weight);
    this.#habits = Object.entries(USUAL).map(([name, weight], habit) => ({
      usual: weight / total,
      next: cells
        .map(walks[name as keyof typeof USUAL])
        .map((to) => to.map((cell) => indexes.get(cell)!)),
      shares: cells.map(() => known?.[habit] ?? weight / total),
    }));
  }

  /** The chance of each habit, if the enemy is on this cell. */
  at(cell: Belief): number[] {
    return this.#habits.map(({ shares }) => shares[this.cells.indexOf(cell)]!);
  }

  /** A turn passes. No cell or habit stays impossible. */
  spread(): void {
    const { cells } = this;
    const arrivals = this.#habits.map(({ usual, next, shares }) => {
      const arriving = cells.map(() => usual * 1e-6);
      cells.forEach(({ chance }, from) => {
        for (const to of next[from]!)
          arriving[to]! += (chance * shares[from]!) / next[from]!.length;
      });
      return arriving;
    });
    cells.forEach((cell, index) => {
      cell.chance = sum(arrivals, (arriving) => arriving[index]!);
      this.#habits.forEach(({ usual, shares }, habit) => {
        const share = arrivals[habit]![index]! / cell.chance;
        shares[index] = (1 - FICKLENESS) * share + FICKLENESS * usual;
      });
    });
    const total = sum(cells, ({ chance }) => chance);
    for (const cell of cells) cell.chance /= total;
  }
}
