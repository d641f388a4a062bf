import { expect, test } from 'vitest';
import { runJson } from './in-process.ts';
import { KEYS, openTerminal } from './tui-terminal.ts';
import { play, mapOf, COURSE } from './tui-cave-setup.ts';

test('the coach shows risks and a move, and the review finds the blunder', async () => {
  const terminal = await play(COURSE);
  const coached = await terminal.press('h1', /Coach: .*[^]*You smell a stench/);
  expect(mapOf(coached).match(/W 50%/g)).toHaveLength(2);
  expect(mapOf(coached)).toContain('safe');
  expect(coached).not.toContain('Coach: move forward');

  const death = await terminal.press('1', /2 Move forward +blunder/);
  expect(mapOf(death)).toMatch(/▲ WUMPUS[^]*GOLD/);
  const before = await terminal.press(KEYS.left, /At \[0,1\][^]*Coach:/);
  expect(mapOf(before)).not.toContain('WUMPUS');
  await terminal.press('h', /> {2}1 Move forward/);
  await terminal.press('m', /> {2}2 Move forward[^]*It cost/);
  await terminal.press('a', /move 0[^]*Find the gold/);
  await terminal.press('n', 'a random cave');
  expect((await terminal.finish()).text).toMatch(/^Repeat this cave: .* --rules course --seed \d/);
});

test('the textbook game keeps score, and answers keys while it is being solved', async () => {
  const terminal = await play('size 4\nwumpus 4 4\ngold 2 1\npit 3 1\n');
  expect(mapOf(await terminal.press('f', 'You see a glitter.'))).toMatch(/► GOLD[^]*breeze/);
  await terminal.press('g', /Score -2 +Gold/);
  await terminal.press('llfc', 'Won in 6 moves. Score: 994.');
  expect(terminal.output()).toContain('Solving the cave');
  await terminal.press(KEYS.home, /move 0[^]*Score 0/);
  expect((await terminal.finish()).status).toBe(0);
});

test('a uci cave keeps its size secret until a bump', async () => {
  const terminal = await play('5 4\n0 3\n1 3\n0\n');
  expect(mapOf(await terminal.shows('uci rules'))).toMatch(/╎$/);
  const bumped = await terminal.press('11111', 'You bump into a wall');
  expect(mapOf(bumped)).toMatch(/► *┃$/);
  expect(bumped).not.toContain('┏');
  await terminal.press('221111c', /┏[^]*Only a 4 x 4 cave[^]*Left without the gold/);
});

test('an agent plays step by step, the same game that run prints', async () => {
  const cave = ['--rules', 'textbook', '--size', '6', '--seed', '4', '--agent', 'best'];
  const { moves, score } = await runJson(['wumpus', 'run', ...cave]);
  expect(moves.length).toBeGreaterThan(5);
  const terminal = openTerminal(['wumpus', 'play', ...cave]);
  await terminal.shows(/Agent best[^]*it said:/);
  await terminal.press(KEYS.home, /move 0 [^]*space play/);
  await terminal.press(KEYS.right.repeat(3), new RegExp(`move 3 [^]*Score ${moves[2].score} `));
  await terminal.press('+++ ', `${moves.length} moves. Score: ${score}.`);
});
