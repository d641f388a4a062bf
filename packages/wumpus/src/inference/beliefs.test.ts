import { describe, expect, it } from 'vitest';
import { cave, played } from '../../test/caves.ts';
import { isSameCell } from '../game/geometry.ts';
import { beliefsOf, knowledgeOf, type Game } from '../index.ts';

describe('a reason', () => {
  const reasonAt = (game: Game, x: number, y: number): string =>
    beliefsOf(knowledgeOf(game)).cells.find((cell) => isSameCell(cell, { x, y }))!.reason;
  const world = cave('. . . G', 'W . . .', '. . . .', '. . P .');

  it.each([
    ['', 0, 0, 'safe: you have been here'],
    ['', 0, 1, 'safe: no breeze or stench at [0,0]'],
    ['f', 1, 1, '50 % risk: the stench at [0,1] may come from here (50 %)'],
    ['frs', 1, 1, 'safe: no breeze at [0,1], and the arrow from [0,1] met no Wumpus here'],
    ['fs', 0, 2, 'safe: no breeze at [0,1], and the Wumpus is dead'],
    ['fllflf', 1, 1, 'safe: no breeze at [0,1], and no stench at [1,0]'],
    ['fllflf', 0, 2, 'deadly: no other cell is left for the Wumpus'],
    ['fllflf', 2, 0, 'deadly: only a pit here explains the breeze at [1,0]'],
    ['fllflf', 3, 3, 'safe: the only pit is next to [1,0], and the Wumpus is next to [0,1]'],
  ])('after %j for [%i,%i] is %j', (keys, x, y, reason) => {
    expect(reasonAt(played(world, 'course', keys), x, y)).toBe(reason);
  });

  it('counts cells as the rule set does', () => {
    expect(reasonAt(played(world, 'textbook', 'f'), 1, 1)).toBe(
      '56 % risk: the breeze at [2,1] may come from a pit here (56 %)',
    );
  });
});

describe('where percepts contradict the prior, it widens', () => {
  it.each([
    ['a shared cell', 'course', cave('. . . G', 'WP . . .', '. . . .', '. . . .'), 'fllflf'],
    ['two pits', 'course', cave('. . W G', 'P . . .', '. . . .', '. . P .'), 'fllflflf'],
    ['gold on the start', 'textbook', cave('. W', 'G .'), ''],
    ['a narrow cave', 'uci', cave('W G', '. .', '. .'), 'ff'],
    ['a long cave', 'uci', cave('. . . . . . . . W G', '. . . . . . . . . .'), 'fffffff'],
  ] as const)('for %s', (_, rules, world, keys) => {
    const { prior, cells } = beliefsOf(knowledgeOf(played(world, rules, keys)));
    expect(prior).toBe('wider');
    expect(cells.reduce((sum, { wumpus }) => sum + wumpus, 0)).toBeCloseTo(1, 10);
    for (const pit of world.pits) expect(cells.find((c) => isSameCell(c, pit))!.pit).not.toBe(0);
  });
});
