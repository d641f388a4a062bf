import { expect, test } from 'vitest';
import { KEYS } from './tui-terminal.ts';
import { play, mapOf, COURSE } from './tui-cave-setup.ts';

test('the fog lifts only where the player has been, until the game is won', async () => {
  const terminal = await play(COURSE);
  expect(mapOf(await terminal.shows('Arrows 3'))).toMatch(/^[^A-Za-z]*▲[^A-Za-z]*$/);
  const smelled = mapOf(await terminal.press(KEYS.up, 'You smell a stench.'));
  expect(smelled.match(/[A-Za-z]+/g)).toEqual(['stench']);
  await terminal.press('g', 'reaching the gold wins');
  await terminal.press('4', /Arrows 2[^]*killed the Wumpus/);
  expect(mapOf(await terminal.press(KEYS.right, 'Facing right'))).toMatch(/stench[^]*►/);
  const end = await terminal.press('1', /Won in 4 moves/);
  expect(mapOf(end)).toMatch(/PIT[^]*dead W/);
  await terminal.shows(/1 Move forward +best/);
  expect(await terminal.finish()).toEqual({ status: 0, text: '' });
});
