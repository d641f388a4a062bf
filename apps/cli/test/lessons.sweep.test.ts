import { readFileSync, writeFileSync } from 'node:fs';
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
    expect((await runCommand(['lesson', name], { cwd })).stdout).toMatch(
      new RegExp(`Wrote ${name}.ts, and for your editor .*tsconfig.json`),
    );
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
