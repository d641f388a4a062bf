import { EXAMPLE_SCENARIOS } from '@robotwar/exercises/internal/examples';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { expect, test } from 'vitest';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { KEYS, openTerminal } from './tui-terminal.ts';

const SCENARIO = 'M by N : 5 5\nsteps: 9\nMadbot Ann 0 0\nMadbot Bob 4 4\n';
const [RANDOM_CAVES, EXAMPLE_CAVES] = [4, 5];
/** The items before the folder's own files, and those after them. */
const BEFORE = EXAMPLE_SCENARIOS.size + RANDOM_CAVES;
const AFTER = LESSONS.size + EXAMPLE_CAVES;

test("it offers the folder's files, and explains one that cannot be used", async () => {
  const cwd = folderWith({
    'a-bad.txt': SCENARIO.replace('Madbot', 'Madbut'),
    'b-notepad.txt': Buffer.from(`\ufeff${SCENARIO}`, 'utf16le'),
    'c-cave.txt': '2 1 3 3 0 2\n',
    'log.txt': 'Robot War: 2 robots on 5 x 5, 3 lives each\n\nStep 1\n',
    'notes.txt': 'Buy 4 apples\nand 2 pears\n',
    'package.json': '{"name": "mine"}',
    'sub/deep.txt': SCENARIO,
  });
  const terminal = openTerminal([], { cwd });
  const screen = await terminal.shows(/a-bad.txt +scenario\n.*scenario\n.*c-cave.txt +world/);
  expect(screen).not.toMatch(/log.txt|notes|package|sub/);
  await terminal.press(KEYS.down.repeat(BEFORE) + KEYS.enter, /a-bad.txt:3[^]*did you mean Madbot/);
  await terminal.press(KEYS.escape, /> +a-bad.txt/);
  await terminal.press(KEYS.down + KEYS.enter, /Robots[^]*Ann[^]*Bob/);
  await terminal.press('q', /> +b-notepad.txt/);
  await terminal.press(KEYS.down + KEYS.enter, /c-cave.txt +course rules/);
});

test('thousands of files are listed in the order of their numbers', async () => {
  const worlds = Array.from({ length: 2000 }, (_, n) => [`world_${n}.txt`, '2 1 3 3 0 2']);
  const terminal = openTerminal([], { cwd: folderWith(Object.fromEntries(worlds)) });
  await terminal.shows(`1 of ${(BEFORE + 2000 + AFTER).toLocaleString('en')}`);
  await terminal.shows(/world_1.txt.*\n.*world_2.txt/);
  await terminal.press(KEYS.end + KEYS.up.repeat(AFTER), /world_1998.txt.*\n.*world_1999.txt/);
});

test('it reaches the help, the lessons, a duel, and a robot beside its scenario', async () => {
  const cwd = folderWith({
    'a.txt': SCENARIO.replace('Madbot Ann', 'Mine Ann'),
    'b.ts': heirOf('RoboCop'),
  });
  const terminal = openTerminal([], { cwd });
  await terminal.shows(/b.ts +robot/);
  await terminal.press('?', 'go to the next lesson');
  await terminal.press(KEYS.escape, 'This folder');
  await terminal.press(KEYS.down.repeat(BEFORE) + KEYS.enter, /Run b.ts\?[^]*sandbox/);
  await terminal.press('y', /Ann +Mine/);
  await terminal.press('q', /> +a.txt/);
  await terminal.press(KEYS.down + KEYS.enter, 'b.ts against RoboCop');
  await terminal.press('q', /> +b.ts/);
  await terminal.press('l' + KEYS.enter, /Override a method[^]*write the starter/);
  await terminal.press('y', /Wrote override.ts[^]*check override.ts/);
  await terminal.press('y', 'Not yet: Mine scores');
});
