import { Random } from '@robotwar/core';
import { cellsOf, checkSize, isInside, isSameCell, type Cell, type Size } from './geometry.ts';
import { rulesNamed, type RulesName } from './rules.ts';

/** A cave before anyone enters it, as plain data. */
export interface World extends Size {
  readonly wumpus: Cell;
  readonly gold: Cell;
  readonly pits: readonly Cell[];
}

export const COURSE_SIZE: Size = { width: 4, height: 4 };

export function hasCourseSize({ width, height }: Partial<Size>): boolean {
  return width === COURSE_SIZE.width && height === COURSE_SIZE.height;
}

export function checkWorld(world: World): void {
  checkSize(world);
  for (const { x, y } of [world.wumpus, world.gold, ...world.pits]) {
    if (!Number.isInteger(x) || !Number.isInteger(y) || !isInside({ x, y }, world)) {
      throw new RangeError(`[${x},${y}] is no cell of a ${world.width} x ${world.height} cave`);
    }
  }
}

function cellsOffStart(size: Size, taken: readonly Cell[] = []): Cell[] {
  return cellsOf(size)
    .slice(1)
    .filter((cell) => !taken.some((other) => isSameCell(cell, other)));
}

/** Wumpus, gold and one pit, in that order; those not given go on free cells off the start. */
export function completeWorld(size: Size, given: readonly Cell[], random: Random): World {
  const things = [...given];
  while (things.length < 3) things.push(random.pick(cellsOffStart(size, things)));
  const [wumpus, gold, pit] = things as [Cell, Cell, Cell];
  return { width: size.width, height: size.height, wumpus, gold, pits: [pit] };
}

/** A world from the rule set's prior. The same seed always gives the same world. */
export function randomWorld(rules: RulesName, seed: number, size?: Size): World {
  const { shortestSide, longestSide, pitChance } = rulesNamed(rules);
  const random = new Random(seed);
  const side = (): number => shortestSide + random.below(longestSide - shortestSide + 1);
  const { width, height } = size ?? { width: side(), height: side() };
  checkSize({ width, height });
  if (pitChance === undefined) return completeWorld({ width, height }, [], random);
  const cells = cellsOffStart({ width, height });
  const wumpus = random.pick(cells);
  const gold = random.pick(cells);
  return { width, height, wumpus, gold, pits: cells.filter(() => random.float() < pitChance) };
}

/** All 2,730 worlds that the course game can draw. */
export function allCourseWorlds(): World[] {
  const free = (...taken: Cell[]): Cell[] => cellsOffStart(COURSE_SIZE, taken);
  return free().flatMap((wumpus) =>
    free(wumpus).flatMap((gold) =>
      free(wumpus, gold).map((pit) => ({ ...COURSE_SIZE, wumpus, gold, pits: [pit] })),
    ),
  );
}
