import { expect, test } from 'vitest';
import { kindOfFile } from './file-kind.ts';

test.each([
  ['RoboCop Star 0 0\nMadbot Kidd random', 'scenario'],
  ['Mine, Ann, 3, 4 # left', 'scenario'],
  ['steps: 5', 'scenario'],
  ['2 2 1 1 0 2', 'cave'],
  ['size 4\nwumpus at 4 4\ngold 2 1\npit 3 3', 'cave'],
  ['NEW 4\nW 2 2\nG 2 3\nEND', 'cave'],
  ['against: Hunter\n[arena]\nsteps: 4', 'exercise'],
])('%j is a %s', (text, kind) => {
  expect(kindOfFile('a.txt', text)).toBe(kind);
});

test('a program is never taken for a scenario', () => {
  expect(() => kindOfFile('main.cpp', 'steps = 3;')).toThrow('main.cpp is not opened');
});
