import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { expect, test } from 'vitest';
import { solved } from '../../../packages/exercises/test/lesson-solutions.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

test.each(['override', 'memory'])(
  'the lesson %s is started, failed, mended and passed, with the score that marking gives',
  async (name) => {
    const cwd = folderWith();
    const path = join(cwd, `${name}.ts`);
    const check = ['lesson', name, `${name}.ts`, '--seed', '1'];
    expect((await runCommand(['lesson', name], { cwd })).stdout).toContain(`Wrote ${name}.ts`);
    const { stdout } = await runCommand(check, { cwd });
    expect(stdout).toContain('Not yet');
    expect(
      (await runCommand(/worst game: robotwar (.*)/.exec(stdout)![1]!.split(' '), { cwd })).status,
    ).toBe(0);

    const solution = solved(name, 'ts', readFileSync(path, 'utf8'));
    writeFileSync(path, solution);
    await runCommand(['lesson', name], { cwd });
    expect(readFileSync(path, 'utf8')).toBe(solution);
    const { score, ...judged } = await runJson(check, { cwd });
    expect(judged).toMatchObject({ name, passed: true, goal: name === 'override' ? 0.8 : 20 });

    const { lessons } = await runJson(['lesson'], { cwd });
    expect(lessons).toHaveLength(LESSONS.size);
    expect(lessons.filter(({ passed }: { passed: boolean }) => passed)).toMatchObject([{ name }]);
    const mark = name === 'override' ? ['mark'] : ['wumpus', 'mark'];
    const { students } = await runJson(
      [...mark, `${name}.ts`, '--exercise', name, '--seed', '1', '--out', 'marks', '--zero', '0'],
      { cwd },
    );
    expect(students[0].score).toBe(score);
  },
);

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
  ['override Hunter', 'such as override.ts'],
])('refuses lesson %s', async (words, message) => {
  expect(await runCommand(['lesson', ...words.split(' ')], { cwd: folderWith() })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
