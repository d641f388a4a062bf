import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { markClass, writeMarks } from '@robotwar/marking';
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

test("merging fills the sheet, and never ignores the folder's overrides", async () => {
  const cwd = course();
  await runJson(words('--shard 1/1 --out part.json'), { cwd });
  const merge = ['merge', 'part.json', '--out', 'marks'];
  expect((await runCommand(merge, { cwd })).stderr).toContain('give each shard --overrides');
  writeFileSync(join(cwd, 'marks/overrides.csv'), 'student,mark\nBo Wu,30');
  await runJson(merge, { cwd });
  expect(gradesIn(cwd)[2]).toBe(15);
});

test("the library takes the same options, and does not ignore a folder's overrides", async () => {
  const cwd = folderWith({ 'class/ann.ts': 'broken (', 'marks/overrides.csv': 'id,mark\nann,50' });
  const [download, out] = [join(cwd, 'class'), join(cwd, 'marks')];
  const options = { game: 'wumpus', outOf: 7 } as const;
  const plain = await markClass(download, options);
  expect(() => writeMarks(plain, out)).toThrow('would be ignored');
  const marks = await markClass(download, { ...options, overrides: join(out, 'overrides.csv') });
  expect([marks.students[0]!.grade, writeMarks(marks, out)]).toEqual([3.5, []]);
});
