import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { expect, test } from 'vitest';
import { solved } from '../../../packages/exercises/test/lesson-solutions.ts';
import { folderWith } from '../../../test/folders.ts';
import { needCpp, needPython } from '../../../test/needs.ts';
import { runJson } from './in-process.ts';

const COURSES = {
  robots: { flag: '--cpp', language: 'cpp', need: needCpp },
  wumpus: { flag: '--python', language: 'py', need: needPython },
} as const;

test.for([...LESSONS])(
  "in its course's language, the starter of %s fails and a solution passes",
  async ([name, { game }], context) => {
    const { flag, language, need } = COURSES[game!];
    need(context);
    // A learner's folder holds the other lessons too, each with a class of the same name.
    const others = [...LESSONS].filter(([other, each]) => other !== name && each.game === game);
    const cwd = folderWith(
      Object.fromEntries(
        others.map(([other, each]) => [`${other}.${language}`, each.starters![language]!]),
      ),
    );
    const { file } = await runJson(['lesson', name, flag], { cwd });
    expect(file).toBe(`${name}.${language}`);
    const check = () => runJson(['lesson', name, file, '--seed', '1'], { cwd });
    const starter = await check();
    expect(starter, JSON.stringify(starter)).toMatchObject({ passed: false, faults: 0 });
    const path = join(cwd, file);
    writeFileSync(path, solved(name, language, readFileSync(path, 'utf8')));
    const solution = await check();
    expect(solution, JSON.stringify(solution)).toMatchObject({ passed: true, faults: 0 });
  },
);
