import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { markClass, writeMarks } from '@robotwar/marking';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { course, words, gradesIn } from './mark-upload-setup.ts';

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
