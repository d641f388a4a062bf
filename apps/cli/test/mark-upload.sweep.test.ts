import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, runJson } from './in-process.ts';
import { course, words, gradesIn } from './mark-upload-setup.ts';

test('overrides hold from run to run, and teammates are not alike', async () => {
  const cwd = course();
  const run = async (more = '') =>
    (await runJson(words(`--exercise task.txt --out marks ${more}`.trim()), { cwd })).students;
  const [ann, bo, zoe] = await run('--groups groups.csv');
  expect(ann.path).toMatch(/old.Mine.ts$/);
  expect(bo).toMatchObject({ mark: 30, measuredMark: zoe.mark, grade: 3, similarTo: [] });
  expect(gradesIn(cwd)).toEqual([ann.grade, zoe.grade, 3]);

  writeFileSync(join(cwd, 'marks/overrides.csv'), 'student,mark\nBo Wu,30');
  const [best, alone] = await run();
  expect(best.mark).toBeGreaterThan(ann.mark);
  expect(alone).toMatchObject({ mark: 30, group: null, similarTo: ['Zoë Müller'] });

  copyFileSync(join(cwd, 'grades.csv'), join(cwd, 'marks/upload.csv'));
  const again = await runCommand(words('--out marks --sheet marks/upload.csv'), { cwd });
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('overwritten') });
});
