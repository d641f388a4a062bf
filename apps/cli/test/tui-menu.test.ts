import { EXAMPLE_SCENARIOS } from '@robotwar/exercises/internal/examples';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { expect, test } from 'vitest';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { KEYS, openTerminal } from './tui-terminal.ts';

const SCENARIO = 'M by N : 5 5\nsteps: 9\nMadbot Ann 0 0\nMadbot Bob 4 4\n';
const [RANDOM_CAVES, EXAMPLE_CAVES] = [4, 5];
/** The items before the folder's own files, and those after them. */
const BEFORE = EXAMPLE_SCENARIOS.size + RANDOM_CAVES;
const AFTER = LESSONS.size + EXAMPLE_CAVES;

test('one key opens a battle or a cave, and q leads back', async () => {
  const terminal = openTerminal([], { cwd: folderWith() });
  await terminal.shows(/> 1 demo/);
  await terminal.press(KEYS.enter, /example:demo[^]*Playing/);
  await terminal.press('s', 'Saved demo-seed');
  await terminal.press('q', /This folder\n +demo-seed\d+\.jsonl +replay/);
  await terminal.press('2', /example:assignment[^]*Playing/);
  await terminal.press('q', /> 2 assignment/);
  const toTextbook = KEYS.down.repeat(EXAMPLE_SCENARIOS.size);
  await terminal.press(toTextbook + KEYS.enter, /textbook rules[^]*Grab the gold/);
  await terminal.press('q', /> .* textbook/);
  await terminal.press(KEYS.end + KEYS.enter, /uci-wide +uci rules/);
  await terminal.press('q', 'Example caves');
  // What is typed after the last q opens nothing.
  expect(await terminal.finish('q\r')).toEqual({ status: 0, text: '' });
});

test("it offers the folder's files, and explains one that cannot be used", async () => {
  const cwd = folderWith({
    'a-bad.txt': SCENARIO.replace('Madbot', 'Madbut'),
    'b-notepad.txt': Buffer.from(`\ufeff${SCENARIO}`, 'utf16le'),
    'c-cave.txt': '2 1 3 3 0 2\n',
    'notes.txt': 'Buy 4 apples\nand 2 pears\n',
    'package.json': '{"name": "mine"}',
    'sub/deep.txt': SCENARIO,
  });
  const terminal = openTerminal([], { cwd });
  const screen = await terminal.shows(/a-bad.txt +scenario\n.*scenario\n.*c-cave.txt +world/);
  expect(screen).not.toMatch(/notes|package|sub/);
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

test('duel --watch opens the game at once, and says how to see it again', async () => {
  const terminal = openTerminal(['duel', 'Hunter', 'RoboCop', '--watch']);
  await terminal.shows(/Hunter against RoboCop[^]*Playing/);
  // Ctrl+F1, Ctrl+F2 and Shift+F4, whose last letters are keys of ours.
  await terminal.press('\x1b[1;5P\x1b[1;5Q\x1b[1;2S ', 'Paused');
  expect((await terminal.finish()).text).toMatch(
    /^Repeat this battle: robotwar duel Hunter RoboCop --seed \d+ --watch$/,
  );
});

test('without a terminal it prints a battle', async () => {
  const { status, stdout } = await runCommand([]);
  expect(status).toBe(0);
  expect(stdout).toContain('Repeat this battle: robotwar run example:demo');
  expect(stdout).not.toContain('\x1b');
});
