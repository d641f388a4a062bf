import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

test('marking scores tries as an evaluation does', async () => {
  const cwd = folderWith({
    'Learner.ts': `import { Agent } from '@robotwar/wumpus';
      export class Learner extends Agent {
        games = 0;
        process() { return this.games > 1 ? 'climb' : this.random.pick(['left', 'forward']); }
        gameOver() { this.games++; }
      }`,
    'week.txt': 'rules: textbook\nworlds: 10\ntries: 4\nzero: -1000\nfull: 0',
  });
  const words = 'wumpus eval --agent Learner.ts --rules textbook --worlds 10 --tries 4 --seed 1';
  const { score } = await runJson(words.split(' '), { cwd });
  const check = await runJson(['lesson', 'week.txt', 'Learner.ts', '--seed', '1'], { cwd });
  expect(check.score).toBeCloseTo(score.mean, 9);
  expect(check.mark).toBeCloseTo(100 + score.mean / 10, 0);
});

test('an evaluation says when a top-level variable makes it differ from a check', async () => {
  const cwd = folderWith({
    'Mine.ts': `import { Agent } from '@robotwar/wumpus';\nlet moves = 0;
      export class Mine extends Agent { process() { return ++moves % 3 ? 'left' : 'climb'; } }`,
  });
  const words = 'wumpus eval --agent Mine.ts --rules textbook --worlds 5 --seed 1'.split(' ');
  expect((await runCommand(words, { cwd })).stderr).toContain('Mine.ts:2: note: moves lasts');
  expect((await runCommand([...words, '--sandbox'], { cwd })).stderr).not.toContain('lasts');
});

test('a check shows a method that nearly has the name of a hook', async () => {
  const cwd = folderWith({
    'week.txt': 'against: Madbot\nrounds: 1',
    'a.ts': heirOf('RoboCop', 'onfire() {}'),
  });
  const { stdout } = await runCommand(['lesson', 'week.txt', 'a.ts', '--seed', '1'], { cwd });
  expect(stdout).toMatch(/^a\.ts:\d[^]*onFire[^]*Mine scores/);
});

test("an exercise's starter gets the ending of its language, and a hint its words", async () => {
  const cwd = folderWith({ 'week.txt': '[starter]\n#include "robotwar.h"\n' });
  expect(await runJson(['lesson', 'week.txt'], { cwd })).toMatchObject({ file: 'week.cpp' });
  expect(readdirSync(cwd).sort()).toEqual(['robotwar.h', 'week.cpp', 'week.txt']);
  await runCommand(['lesson', 'super', '--cpp'], { cwd });
  expect((await runJson(['lesson', 'super', '--hint'], { cwd })).hint).toContain('RoboCop::');
});

test.each([
  ['override --python', 'no starter in Python, only in TypeScript and C++ (--cpp)'],
  ['override --cpp --java', 'choose one language'],
  ['overide', 'did you mean override?'],
  ['override missing.ts', 'missing.ts: error'],
  ['override.ts', 'robotwar lesson override override.ts'],
  ['Mine.py', 'robotwar lesson NAME Mine.py'],
  ['override Hunter', 'such as override.ts'],
])('refuses lesson %s', async (words, message) => {
  expect(await runCommand(['lesson', ...words.split(' ')], { cwd: folderWith() })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
