import { expect, test } from 'vitest';
import { summarizeStep } from './step-summary.ts';

const at = (x: number, y: number) => ({ x, y });
const before = [at(1, 1), at(5, 5)];
const move = (x: number, y: number) => ({ type: 'move', robot: 0, x, y }) as const;
const fire = { type: 'fire', robot: 0, ...at(5, 5), hit: true } as const;

test.each([
  ['before its move', [fire, move(2, 1)], [at(1, 1)]],
  ['after its move', [move(2, 1), fire], [at(2, 1)]],
  ['on both sides of its move', [fire, move(2, 1), fire], [at(1, 1), at(2, 1)]],
])('a robot that fires %s fires from where it then stood', (_, events, cells) => {
  const { shots, moves } = summarizeStep(before, events);
  expect(shots).toEqual(cells.map((from) => ({ robot: 0, from, to: at(5, 5), hit: true })));
  expect([...moves]).toEqual([[0, { from: at(1, 1), to: at(2, 1) }]]);
});

test('moves start where a robot entered, and run to its last cell', () => {
  const enter = { type: 'enter', robot: 0, ...at(7, 7) } as const;
  const { entered, moves } = summarizeStep(before, [enter, move(8, 7), move(9, 7)]);
  expect([...entered]).toEqual([0]);
  expect(moves.get(0)).toEqual({ from: at(7, 7), to: at(9, 7) });
});

test('a kill is at its victim, and an upgrade where the robot then stood', () => {
  const { kills, upgrades } = summarizeStep(before, [
    { type: 'step', step: 1 },
    { type: 'kill', robot: 0, victim: 1, ...at(5, 5), by: 'shot', lives: 2 },
    { type: 'upgrade', robot: 0, to: 'RoboTank' },
    move(2, 1),
  ]);
  expect(kills).toEqual([{ robot: 1, ...at(5, 5) }]);
  expect(upgrades).toEqual([{ robot: 0, ...at(1, 1) }]);
});
