import { parseScenario } from '@robotwar/core';
import { expect, test } from 'vitest';
import { addRobot, indexAfterEdit, moveRobot, removeRobot, renameType } from './scenario-edits.ts';

const TEXT =
  'Lab 2\nMbyN: 9 9\nturns: 5\nRobots : 2 # 2 so far\nMADBOT\tmadbot1\trandom // keep\nRoboCop, Star, (1, 2)';

test('a move rewrites the position and nothing else', () => {
  expect(moveRobot(TEXT, {}, 0, { x: 3, y: 4 })).toBe(TEXT.replace('random', '3 4'));
  expect(moveRobot(TEXT, {}, 1, 'random')).toBe(TEXT.replace('(1, 2)', 'random random'));
});

test('adding and removing keep the count right and the names apart', () => {
  const added = addRobot(TEXT, {}, 'Madbot', { x: 0, y: 0 });
  expect(added).toContain('Robots : 3 # 2 so far');
  const names = parseScenario(removeRobot(added, {}, 1)).robots.map(({ name }) => name);
  expect(names).toEqual(['madbot1', 'Madbot2']);
});

test('a count with a separator is replaced whole', () => {
  const many = `M by N: 99 99\nsteps: 5\nrobots: 1,000\n${'Madbot M random\n'.repeat(1000)}`;
  expect(addRobot(many, {}, 'Madbot', 'random')).toContain('robots: 1001\n');
});

test('renaming a type leaves names, comments and longer types alone', () => {
  expect(renameType('# Mine\nmine Mine 0 0\nMine2 A 1 1', 'Mine', 'Yours')).toBe(
    '# Mine\nYours Mine 0 0\nMine2 A 1 1',
  );
});

test('a selection follows its robot through an edit', () => {
  expect([indexAfterEdit('B', 1, ['B', 'C']), indexAfterEdit('B', 1, ['A', 'C'])]).toEqual([
    0,
    undefined,
  ]);
});
