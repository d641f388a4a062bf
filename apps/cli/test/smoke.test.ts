// Each command once as a real process, which also holds the in-process runner to the same results.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { robotwar, ROOT } from './program.ts';

const SHARD = join(ROOT, 'apps/cli/test/fixtures/wumpus-eval-shard-v1.json');
const CAVE = '0 2\n1 1\n2 0\n';

it.each([
  ['check example:demo', 0, 'is a valid scenario'],
  ['check -', 2, '<stdin>'],
  ['run example:demo --seed 1', 0, 'Rank'],
  ['odds example:demo --seed 1 --battles 5 --jobs 1', 0, 'Odds from 5 battles'],
  ['tournament Hunter RoboCop --seed 1 --rounds 2 --jobs 1', 0, 'Tournament of 4 games'],
  ['duel Hunter RoboCop --seed 1', 0, 'Rank'],
  ['merge SHARD', 0, '2,730 worlds'],
  ['new robot Mine', 0, 'Wrote Mine.ts'],
  ['wumpus check -', 0, 'course rules'],
  ['wumpus play --seed 1', 0, '"0" is not on the menu'],
  ['wumpus run - --seed 1', 0, 'played by best'],
  ['wumpus eval --seed 1 --worlds 3 --jobs 1', 0, '3 random worlds'],
  ['wumpus generate --seed 1 --rules textbook', 0, 'size 4'],
  ['wumpus solve', 0, '2,561'],
])('robotwar %s', async (line, status, text) => {
  const words = line.split(' ').map((word) => (word === 'SHARD' ? SHARD : word));
  const real = robotwar(words, { cwd: folderWith(), input: CAVE });
  expect([real.status, real.stdout + real.stderr]).toEqual([status, expect.stringContaining(text)]);
  expect(await runCommand(words, { cwd: folderWith(), input: CAVE })).toEqual(real);
});
