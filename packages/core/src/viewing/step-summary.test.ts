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
  expect(shots).toMatchObject(cells.map((from) => ({ robot: 0, from, to: at(5, 5), hit: true })));
  expect([...moves]).toMatchObject([[0, { from: at(1, 1), to: at(2, 1) }]]);
});

test('moves start where a robot entered, and run to its last cell', () => {
  const enter = { type: 'enter', robot: 0, ...at(7, 7) } as const;
  const { entered, moves } = summarizeStep(before, [enter, move(8, 7), move(9, 7)]);
  expect([...entered]).toEqual([0]);
  expect(moves.get(0)).toMatchObject({ from: at(7, 7), to: at(9, 7) });
});

test('a kill is at its victim, and an upgrade where the robot then stood', () => {
  const { kills, upgrades } = summarizeStep(before, [
    { type: 'step', step: 1 },
    { type: 'kill', robot: 0, victim: 1, ...at(5, 5), by: 'shot', lives: 2 },
    { type: 'upgrade', robot: 0, to: 'RoboTank' },
    move(2, 1),
  ]);
  expect(kills).toMatchObject([{ robot: 1, attacker: 0, ...at(5, 5) }]);
  expect(upgrades).toMatchObject([{ robot: 0, ...at(1, 1) }]);
});

test("a robot's shot and move keep their order", () => {
  const beatsOf = (...events) => {
    const { shots, moves } = summarizeStep(before, events);
    return { shot: shots[0].beat, move: moves.get(0)!.beat };
  };
  expect(beatsOf(fire, move(2, 1))).toEqual({ shot: 0, move: 1 });
  expect(beatsOf(move(2, 1), fire)).toEqual({ move: 1, shot: 2 });
});

test('a shot waits for its target to arrive, and a target that is missed leaves after it', () => {
  const shot = { ...fire, hit: false };
  const miss = {
    type: 'miss',
    robot: 0,
    target: 1,
    ...at(5, 5),
    by: 'shot',
    cause: 'aim',
  } as const;
  const other = (x: number, y: number) => ({ ...move(x, y), robot: 1 });

  const arrived = summarizeStep([at(1, 1), at(6, 6)], [other(5, 5), shot, miss, move(2, 1)]);
  expect([arrived.moves.get(1)!.beat, arrived.shots[0].beat, arrived.moves.get(0)!.beat]).toEqual([
    1, 2, 3,
  ]);
  expect(arrived.misses).toEqual([{ robot: 1, attacker: 0, ...at(5, 5), beat: 2 }]);

  const left = summarizeStep(before, [move(2, 1), shot, miss, other(6, 6)]);
  expect([left.shots[0].beat, left.moves.get(1)!.beat]).toEqual([2, 3]);
});

test('a jump moves a robot only if it lands, and a step onto a hidden robot never does', () => {
  const jump = { type: 'jump', robot: 0, ...at(9, 9) } as const;
  const landed = summarizeStep(before, [{ ...jump, landed: true }, fire]);
  expect(landed.moves.get(0)).toMatchObject({ from: at(1, 1), to: at(9, 9), isJump: true });
  expect([landed.shots[0].from, landed.blocked]).toEqual([at(9, 9), []]);

  const step = { ...jump, type: 'miss', target: 1, by: 'step', cause: 'hidden' } as const;
  for (const attempt of [{ ...jump, landed: false }, step]) {
    const { moves, blocked, shots } = summarizeStep(before, [attempt, fire]);
    expect(blocked).toMatchObject([{ robot: 0, from: at(1, 1), to: at(9, 9) }]);
    expect([moves.size, shots[0].from]).toEqual([0, at(1, 1)]);
  }
});

test('a scout is where the robot then stood, and a self-destruction is a kill of its own', () => {
  const { scouts, kills } = summarizeStep(before, [
    { type: 'scout', robot: 0, enemies: [] },
    move(2, 1),
    { type: 'self-destruct', robot: 0, ...at(2, 1), lives: 2 },
  ]);
  expect(scouts).toEqual([{ robot: 0, ...at(1, 1), beat: 0 }]);
  expect(kills).toEqual([{ robot: 0, attacker: 0, ...at(2, 1), beat: 1 }]);
});
