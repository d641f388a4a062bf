import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { KEYS, openTerminal } from './tui-terminal.ts';

async function play(world: string, words: string[] = []) {
  const cwd = folderWith({ 'cave.txt': world });
  const terminal = openTerminal(['wumpus', 'play', 'cave.txt', ...words], { cwd });
  await terminal.shows('Wumpus World');
  return terminal;
}

/** The rows of the cave, without the panel beside them. */
const mapOf = (screen: string) => (screen.match(/┃.*[┃╎]/g) ?? []).join('\n');

// The Wumpus at [0,2], the gold at [1,1] and the pit at [3,3].
const COURSE = '0 2 1 1 3 3';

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
