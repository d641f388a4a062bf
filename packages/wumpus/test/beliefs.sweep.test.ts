import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SENSES } from '../src/game/actions.ts';
import {
  cellsOf,
  isInside,
  isNextTo,
  isSameCell,
  type Cell,
  type Size,
} from '../src/game/geometry.ts';
import {
  allCourseWorlds,
  beliefsOf,
  Game,
  knowledgeOf,
  randomWorld,
  type World,
} from '../src/index.ts';
import { wander } from './caves.ts';

type Sense = (typeof SENSES)[number];
type Weighted<T> = { value: T; weight: number }[];

/** Whether the game's actions would have given the same percepts in another world. */
function fits(game: Game, world: World, senses: readonly Sense[] = SENSES): boolean {
  const other = new Game(world, game.rules.name);
  return [game.start, ...game.moves].every((moment, i) => {
    const { percept } = i === 0 ? other.start : other.act(game.moves[i - 1]!.action);
    return !other.isOver && senses.every((sense) => percept[sense] === moment.percept[sense]);
  });
}

function layouts(cells: readonly Cell[]): Weighted<Cell[]> {
  return Array.from({ length: 2 ** cells.length }, (_, bits) => {
    const value = cells.filter((_, i) => bits & (1 << i));
    return { value, weight: 0.2 ** value.length * 0.8 ** (cells.length - value.length) };
  });
}

const total = <T>(items: Weighted<T>): number => items.reduce((sum, { weight }) => sum + weight, 0);
const share = <T>(items: Weighted<T>, test: (value: T) => boolean): number =>
  total(items.filter(({ value }) => test(value))) / total(items);
const has = (cells: readonly Cell[], cell: Cell): boolean => cells.some((c) => isSameCell(c, cell));

function expectBeliefs(game: Game, worlds: Weighted<World>): void {
  const fitting = worlds.filter(({ value }) => fits(game, value));
  const knowledge = knowledgeOf(game);
  const beliefs = beliefsOf(knowledge);
  expect(beliefs).toMatchObject({ prior: 'stated', isExact: true });
  for (const cell of beliefs.cells) {
    const pit = (world: World): boolean => has(world.pits, cell);
    const wumpus = (world: World): boolean => isSameCell(world.wumpus, cell);
    const gold = (world: World): boolean => !knowledge.hasGold && isSameCell(world.gold, cell);
    const risk = share(fitting, (w) => pit(w) || (knowledge.wumpusIsAlive && wumpus(w)));
    expect(cell.pit).toBeCloseTo(share(fitting, pit), 10);
    expect(cell.wumpus).toBeCloseTo(share(fitting, wumpus), 10);
    expect(cell.gold).toBeCloseTo(share(fitting, gold), 10);
    expect(cell.risk).toBeCloseTo(risk, 10);
    expect(cell.verdict).toBe(risk === 0 ? 'safe' : risk === 1 ? 'deadly' : 'risky');
  }
}

/** The pits, Wumpuses and golds that fit in one size of cave, each listed on its own. */
function listSize(game: Game, size: Size) {
  const { visits } = knowledgeOf(game);
  const cells = cellsOf(size).slice(1);
  const corner = cells.at(-1)!;
  const unvisited = cells.filter((cell) => !has(visits, cell));
  const edge = unvisited.filter((cell) => visits.some((visit) => isNextTo(visit, cell)));
  const pits = layouts(edge).filter(({ value }) =>
    visits.every((visit) => visit.breeze === value.some((pit) => isNextTo(pit, visit))),
  );
  const uniform = (test: (cell: Cell) => boolean): Weighted<Cell> =>
    cells.filter(test).map((value) => ({ value, weight: 1 / cells.length }));
  const wumpuses = uniform((wumpus) =>
    fits(game, { ...size, wumpus, gold: corner, pits: [] }, ['stench', 'scream', 'bump']),
  );
  const golds = uniform(
    (gold) =>
      wumpuses.length > 0 &&
      fits(game, { ...size, wumpus: wumpuses[0]!.value, gold, pits: [] }, ['glitter']),
  );
  const weight = total(pits) * total(wumpuses) * total(golds);
  return { size, edge, unvisited, pits, wumpuses, golds, weight };
}

describe('beliefs equal brute-force enumeration', () => {
  const walks = (most: number) => [fc.nat(), fc.integer({ min: 0, max: most })] as const;

  it('over all course worlds', () => {
    const worlds = allCourseWorlds().map((value) => ({ value, weight: 1 }));
    const property = fc.property(...walks(50), (seed, length) =>
      expectBeliefs(wander(randomWorld('course', seed), 'course', seed, length), worlds),
    );
    fc.assert(property, { numRuns: 60 });
  });

  it('over all textbook worlds of 3 x 3', () => {
    const size = { width: 3, height: 3 };
    const cells = cellsOf(size).slice(1);
    const worlds = layouts(cells).flatMap(({ value: pits, weight }) =>
      cells.flatMap((wumpus) =>
        cells.map((gold) => ({ value: { ...size, wumpus, gold, pits }, weight })),
      ),
    );
    const property = fc.property(...walks(30), (seed, length) =>
      expectBeliefs(wander(randomWorld('textbook', seed, size), 'textbook', seed, length), worlds),
    );
    fc.assert(property, { numRuns: 15 });
  });

  it('over all sizes of a uci cave', () => {
    const sizes = cellsOf({ width: 4, height: 4 }).map(({ x, y }) => ({
      width: x + 4,
      height: y + 4,
    }));
    const property = fc.property(...walks(45), (seed, length) => {
      const game = wander(randomWorld('uci', seed), 'uci', seed, length);
      const knowledge = knowledgeOf(game);
      fc.pre(knowledge.visits.length <= 10);
      const lists = sizes
        .filter((size) => knowledge.visits.every((visit) => isInside(visit, size)))
        .map((size) => listSize(game, size))
        .filter(({ weight }) => weight > 0);
      const sum = lists.reduce((all, { weight }) => all + weight, 0);
      const mean = (chance: (list: (typeof lists)[number]) => number): number =>
        lists.reduce((all, list) => all + (list.weight / sum) * chance(list), 0);
      for (const cell of beliefsOf(knowledge).cells) {
        const here = (other: Cell): boolean => isSameCell(other, cell);
        const pit = mean(({ edge, unvisited, pits }) =>
          has(edge, cell) ? share(pits, (p) => has(p, cell)) : has(unvisited, cell) ? 0.2 : 0,
        );
        const inside = mean(({ size }) => Number(isInside(cell, size)));
        const wumpus = mean(({ wumpuses }) => share(wumpuses, here));
        const gold = knowledge.hasGold ? 0 : mean(({ golds }) => share(golds, here));
        expect([cell.inside, cell.pit, cell.wumpus, cell.gold]).toEqual(
          [inside, pit, wumpus, gold].map((chance) => expect.closeTo(chance, 10)),
        );
      }
    });
    fc.assert(property, { numRuns: 40 });
  });
});
