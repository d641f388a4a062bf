import { expect, it } from 'vitest';
import { allCourseWorlds, formatWorld, randomWorld } from '../index.ts';

it('gives the same world for a seed in every release', () => {
  const written = (rules: 'course' | 'textbook' | 'uci', seed: number): string =>
    formatWorld(randomWorld(rules, seed), rules).replace(/\s+/g, ' ').trim();
  expect([written('course', 1), written('course', 2 ** 40)]).toMatchInlineSnapshot(`
    [
      "3 1 3 2 1 2",
      "3 1 0 2 3 0",
    ]
  `);
  expect(written('textbook', 1)).toMatchInlineSnapshot(
    `"size 4 wumpus 4 2 gold 4 3 pit 3 1 pit 1 2 pit 3 2"`,
  );
  expect(written('uci', 1)).toMatchInlineSnapshot(
    `"7 4 5 1 5 2 9 2 0 4 0 6 0 3 2 5 2 1 3 2 3 3 3 6 3"`,
  );
});

it('draws course worlds from the 2,730 with distinct cells off the start', () => {
  const all = new Set(allCourseWorlds().map((world) => formatWorld(world, 'course')));
  expect(all.size).toBe(2730);
  for (const text of all) expect(new Set(`0 0\n${text}`.trim().split('\n')).size).toBe(4);
  const drawn = Array.from({ length: 1000 }, (_, seed) => randomWorld('course', seed));
  expect(drawn.every((world) => all.has(formatWorld(world, 'course')))).toBe(true);
});

it('draws uci caves of every size, with a pit in a fifth of the cells off the start', () => {
  const worlds = Array.from({ length: 2000 }, (_, seed) => randomWorld('uci', seed));
  expect(new Set(worlds.map(({ width, height }) => `${width}x${height}`)).size).toBe(16);
  const things = worlds.flatMap(({ wumpus, gold, pits }) => [wumpus, gold, ...pits]);
  expect(things.some(({ x, y }) => x === 0 && y === 0)).toBe(false);
  const cells = worlds.reduce((sum, { width, height }) => sum + width * height - 1, 0);
  expect((things.length - 2 * worlds.length) / cells).toBeCloseTo(0.2, 2);
});
