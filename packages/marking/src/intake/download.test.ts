import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipOf, type Files } from '../../test/downloads.ts';
import { folderWith } from '../../../../test/folders.ts';
import { latin1, rarOf, rawTar, rawZip, sampleArchive } from '../../test/raw-archives.ts';
import { openDownload, openSubmission } from './download.ts';

/** A line for each student: the name, the number and the files. */
async function studentsAt(path: string) {
  const download = await openDownload(path, folderWith());
  return download.handIns.map(({ student, id, uploads }) => {
    const files = uploads.filter(({ entry, path }) => !entry.isFolder && path.length > 0);
    return `${student}${id === null ? '' : ` #${id}`}: ${files.map(({ path }) => path.join('/'))}`;
  });
}

const studentsIn = (files: Files) => studentsAt(folderWith(files));
const studentsNamed = (...names: string[]) =>
  studentsIn(Object.fromEntries(names.map((name) => [name, ''])));
const studentsPacked = (name: string, bytes: Uint8Array) =>
  studentsAt(join(folderWith({ [name]: bytes }), name));
const inFolder = (hex: string) => Buffer.concat([Buffer.from(hex, 'hex'), latin1('/Mine.ts')]);

test.each([
  ['Big5, 許小明 and 許志偉', 'b35ca470a9fa', 'b35ca7d3b0b6'],
  ['Shift JIS, 能登 and 能勢', '945c936f', '945c90a8'],
  ['Big5 that ends in the byte of a backslash, 成功 and 成', 'a6a8a55c', 'a6a8'],
  ['Latin-1, René and Renè', '52656ee9', '52656ee8'],
  ['Latin-1 and UTF-8, both René', '52656ee9', '52656ec3a9'],
])('names in %s stay apart', async (_, one, other) => {
  const files: [Buffer, string][] = [one, other].map((name) => [inFolder(name), name]);
  const apart = [expect.stringMatching(/^[^:]+: Mine.ts$/), expect.stringMatching(/: Mine.ts$/)];
  expect(await studentsPacked('class.zip', rawZip(files))).toEqual(apart);
  expect(await studentsPacked('class.tar', rawTar(files))).toEqual(apart);
});

test.skipIf(process.platform !== 'linux')('folders with Latin-1 names stay apart', async () => {
  const root = folderWith();
  for (const name of ['René', 'Renè']) {
    mkdirSync(latin1(`${root}/${name}`));
    writeFileSync(latin1(`${root}/${name}/Mine.ts`), '');
  }
  expect(await studentsAt(root)).toEqual(['René: Mine.ts', 'Renè: Mine.ts']);
});

test("a zip's names are read from the Unicode field, as bare UTF-8, and with backslashes", async () => {
  const zip = rawZip([
    [inFolder('b35ca470a9fa'), '', '許小明/Mine.ts'],
    [Buffer.from('Zoë/Mine.ts'), ''],
    [latin1('ann\\src\\Mine.ts'), ''],
  ]);
  expect(await studentsPacked('class.zip', zip)).toEqual([
    'ann: src/Mine.ts',
    'Zoë: Mine.ts',
    '許小明: Mine.ts',
  ]);
});

test('a class in a rar keeps its names, and one in a 7z that loses them is refused', async () => {
  const rar = rarOf({ '許小明/Mine.ts': 'a', '許志偉/Mine.ts': 'b' });
  expect(await studentsPacked('class.rar', rar)).toEqual(['許小明: Mine.ts', '許志偉: Mine.ts']);
  await expect(studentsPacked('class.7z', sampleArchive('work.7z'))).rejects.toThrow('mixed up');
});

test.each([
  [
    "a name like Canvas' among plain ones",
    ['Assignment_1_123_Ali.ts', 'Assignment_1_124_Bo.ts', 'cy.ts'],
    [
      'Assignment_1_123_Ali: Assignment_1_123_Ali.ts',
      'Assignment_1_124_Bo: Assignment_1_124_Bo.ts',
      'cy: cy.ts',
    ],
  ],
  [
    'the same in small letters',
    ['hw_1_123_ali.ts', 'hw_1_124_bo.ts'],
    ['hw_1_123_ali: hw_1_123_ali.ts', 'hw_1_124_bo: hw_1_124_bo.ts'],
  ],
  [
    'loose code with the name of a common file',
    ['Marks.ts', 'marks.csv', 'README.md', 'Roster.zip'],
    ['Marks: Marks.ts', 'Roster: Roster.zip'],
  ],
  [
    'Canvas, anonymous',
    [
      'anon_Xy7Qa_208490284_Mine.ts',
      'anon_12345_208490285_Mine.ts',
      'LATE_anon_b2Cd3_208490290_a.ts',
    ],
    ['anon_12345: Mine.ts', 'anon_b2Cd3: a.ts', 'anon_Xy7Qa: Mine.ts'],
  ],
  [
    'Canvas, groups',
    ['group_1_103_5003_Mine.ts', 'group_2_104_5004_Mine.ts', 'group_2_104_5005_util.ts'],
    ['group_1 #103: Mine.ts', 'group_2 #104: Mine.ts,util.ts'],
  ],
  [
    "Canvas, with numbers in students' own names for files",
    ['leeann_340934_208490284_2024_1_Mine.ts', 'wubo_LATE_340935_208490299_12_Mine.ts'],
    ['leeann #340934: 2024_1_Mine.ts', 'wubo #340935: 12_Mine.ts'],
  ],
  [
    'Canvas, with a late file put beside the others by hand',
    ['leeann_340934_208490284_Mine.ts', 'bo.ts'],
    ['bo: bo.ts', 'leeann #340934: Mine.ts'],
  ],
  [
    'Moodle, with two students of one name and an online text',
    [
      'Li Wei_11_assignsubmission_file_/Mine.ts',
      'Li Wei_11_assignsubmission_onlinetext_/onlinetext.html',
      'Li Wei_12_assignsubmission_file/Mine.ts',
    ],
    ['Li Wei #11: Mine.ts,onlinetext.html', 'Li Wei #12: Mine.ts'],
  ],
  [
    'Moodle, groups',
    ['Team 1_7_assignsubmission_file/Mine.ts', 'Default group_assignsubmission_file/Mine.ts'],
    ['Default group: Mine.ts', 'Team 1 #7: Mine.ts'],
  ],
])('tells whose files are whose: %s', async (_, names, students) => {
  expect(await studentsNamed(...names)).toEqual(students);
});

test("Blackboard's receipt tells where the title ends and the user name starts", async () => {
  const attempt = (user: string) => `Week_3_${user}_attempt_2026-03-01-23-59-00`;
  const students = await studentsIn({
    [`${attempt('cs_ann')}.txt`]: 'Name: Ann (Annie) Lee (cs_ann)\r\nAssignment: Week_3\r\n',
    [`${attempt('cs_ann')}_Mine.ts`]: '',
    [`${attempt('cs_bo')}_Mine.ts`]: '',
  });
  expect(students).toEqual(['cs_ann: Mine.ts', 'cs_bo: Mine.ts']);
});

test('the latest upload of a file, and the latest attempt, replace earlier ones', async () => {
  const files = {
    'ann_340934_10_Mine.ts': '',
    'ann_340934_12_Mine-1.ts': '',
    'ann_340934_11_util.ts': '',
    'T_bo_attempt_2026-03-01-10-00-00_Old.ts': '',
    'T_bo_attempt_2026-03-02-09-00-00_New.ts': '',
  };
  const { handIns } = await openDownload(folderWith(files), folderWith());
  expect(handIns.map(({ uploads }) => uploads.map(({ entry }) => entry.path[0]).sort())).toEqual([
    ['ann_340934_11_util.ts', 'ann_340934_12_Mine-1.ts'],
    ['T_bo_attempt_2026-03-02-09-00-00_New.ts'],
  ]);
});

test("one student's files may have names like Canvas', but a class is no submission", async () => {
  const open = (...names: string[]) =>
    openSubmission(folderWith(Object.fromEntries(names.map((name) => [name, '']))), folderWith());
  const { handIns } = await open('MyAI.py', 'world_4_4_a.txt', 'world_5_5_a.txt');
  expect(handIns.map(({ uploads }) => uploads.length)).toEqual([3]);
  await expect(open('ann_1_10_Mine.ts', 'bo_2_11_Mine.ts')).rejects.toThrow("2 students' work");
});

test('a download that is cut short is refused whole', async () => {
  const zip = zipOf({ 'ann/Mine.ts': 'a', 'bo/Mine.ts': 'b' });
  await expect(studentsPacked('class.zip', zip.subarray(0, 60))).rejects.toThrow('is damaged');
});
