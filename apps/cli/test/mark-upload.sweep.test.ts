import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HUNTER, IDLER, OWN_IDEA } from '../../../packages/marking/test/classes.ts';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { recordsIn, SYSTEMS } from '../../../packages/marking/test/grade-sheets.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

const MARK = 'mark class --rounds 4 --seed 1 --jobs 1 --against RoboCop --zero 0 --full 100%';
const SHARED = heirOf('Hunter', OWN_IDEA);

const course = () =>
  folderWith({
    'class/Ann Lee_340934_assignsubmission_file_/Mine.ts': HUNTER,
    'class/Ann Lee_340934_assignsubmission_file_/old/Mine.ts': IDLER,
    'class/Zoë Müller_340935_assignsubmission_file_/Mine.ts': SHARED,
    'class/Bo Wu_340936_assignsubmission_file_/Mine.ts': SHARED,
    'grades.csv': SYSTEMS.Moodle.exported(SYSTEMS.Moodle.rows),
    'groups.csv': 'student,group\nBo Wu,A\nZoë Müller,A',
    'task.txt': 'out of: 10\ncolumn: Grade',
    'marks/overrides.csv': 'student,mark,entry\nAnn Lee,,old/Mine.ts\nBo Wu,30,',
  });
const words = (more: string) => `${MARK} --sheet grades.csv ${more}`.split(' ');
const gradesIn = (cwd: string) =>
  recordsIn(readFileSync(join(cwd, 'marks/upload.csv'))).map(({ Grade }) => Number(Grade));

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
