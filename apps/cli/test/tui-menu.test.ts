import { EXAMPLE_SCENARIOS } from '@robotwar/exercises/internal/examples';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { KEYS, openTerminal } from './tui-terminal.ts';

test('one key opens a battle or a cave, and q leads back', async () => {
  const terminal = openTerminal([], { cwd: folderWith() });
  await terminal.shows(/> 1 demo/);
  await terminal.press(KEYS.enter, /example:demo[^]*(Playing|The end)/);
  await terminal.press('s', 'Saved demo-seed');
  await terminal.press('q', /This folder\n +demo-seed\d+\.jsonl +replay/);
  await terminal.press('2', /example:assignment[^]*(Playing|The end)/);
  await terminal.press('q', /> 2 assignment/);
  const toTextbook = KEYS.down.repeat(EXAMPLE_SCENARIOS.size);
  await terminal.press(toTextbook + KEYS.enter, /textbook rules[^]*Grab the gold/);
  await terminal.press('q', /> .* textbook/);
  await terminal.press(KEYS.end + KEYS.enter, /uci-wide +uci rules/);
  await terminal.press('q', 'Example caves');
  // What is typed after the last q opens nothing.
  expect(await terminal.finish('q\r')).toEqual({ status: 0, text: '' });
});

test('duel --watch opens the game at once, and says how to see it again', async () => {
  const terminal = openTerminal(['duel', 'Hunter', 'RoboCop', '--lives', '99', '--watch'], {
    columns: 100,
  });
  await terminal.shows(/Hunter against RoboCop[^]*Playing/);
  // Ctrl+F1, Ctrl+F2 and Shift+F4, whose last letters are keys of ours.
  await terminal.press('\x1b[1;5P\x1b[1;5Q\x1b[1;2S ', 'Paused');
  expect((await terminal.finish()).text).toMatch(
    /^Repeat this battle: robotwar duel Hunter RoboCop --seed \d+ --lives 99 --watch$/,
  );
});

test('without a terminal it prints a battle', async () => {
  const { status, stdout } = await runCommand([]);
  expect(status).toBe(0);
  expect(stdout).toContain('Repeat this battle: robotwar run example:demo');
  expect(stdout).not.toContain('\x1b');
});
