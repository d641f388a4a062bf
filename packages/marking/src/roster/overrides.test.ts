import { expect, test } from 'vitest';
import { markedAs } from '../../test/made-up-marks.ts';

const CLASS = {
  'Li Wei_11_assignsubmission_file_/Mine.ts': '10',
  'Li Wei_12_assignsubmission_file_/Mine.ts': '20',
  'Zoë Müller_13_assignsubmission_file_/Mine.ts': 'broken',
};
const overridden = (text: string | Uint8Array) =>
  markedAs(CLASS, { 'o.csv': text }, { overrides: 'o.csv', outOf: 20 });

test.each([
  'student,mark,comment\nZoë Müller,72.5,<Appeal>',
  '\ufeffsep=;\r\n Name ; Mark ;Comment;;\r\n\r\nzoe muller;72,5 %;<Appeal>;;\r\nLi Wei;;;;\r\n',
  'Week 3\nid\tcomment\tmark\n13\t<Appeal>\t14.5 of 20\n',
  Buffer.from('student,id,mark,comment\rZoë Müller,13,14.5/20,"<Appeal>"', 'latin1'),
  Buffer.from('\ufeffid,mark,comment\nParticipant 13,72.5,<Appeal>', 'utf16le').swap16(),
])('both marks are shown: %#', async (text) => {
  const { marks, read } = await overridden(text);
  const override = { mark: 72.5, entry: null, comment: '<Appeal>' };
  expect(marks.students).toMatchObject([
    { mark: 10, grade: 2, override: null },
    { mark: 20, grade: 4, override: null },
    { mark: 72.5, measuredMark: 0, grade: 14.5, override },
  ]);
  const page = String(read('students/Zoë Müller_13/index.html'));
  expect(page).toMatch(/14.5 <small>of 20.*72.5 of 100.*The measured mark is 0\..*&lt;Appeal/);
  expect(String(read('index.html'))).toMatch(/Overrides.*Zoë Müller.*>0<.*>72.5<.*&lt;Appeal/);
});

test("the report's example is a file that works", async () => {
  const page = String((await overridden('')).read('index.html'));
  const { marks } = await overridden(/<pre>(student,.*?)<\/pre>/s.exec(page)![1]!);
  expect(marks.students.map(({ mark }) => mark)).toEqual([75, 20, 0]);
});

test("a group's row holds for all, and a member's own row comes first", async () => {
  const own = {
    'g.csv': 'id,group\n11,A\n12,A',
    'o.csv': 'student,mark,comment\nLi Wei (12),0,\nA,90,Fine',
  };
  const { marks } = await markedAs(CLASS, own, { groups: 'g.csv', overrides: 'o.csv' });
  expect(marks.students.slice(0, 2)).toMatchObject([
    { mark: 90 },
    {
      mark: 0,
      override: { comment: 'Fine' },
      attention: expect.arrayContaining(['The mark 0 was set by hand.']),
    },
  ]);
});

test.each([
  [
    'student,mark\nZoë Müler,5',
    ':2: error: no student is named "Zoë Müler"\n  hint: did you mean Zoë Müller?',
  ],
  ['id,mark\n14,5', ':2: error: no student has the id 14'],
  ['student,mark\nLi Wei,5', 'could be 2 students\n  hint: write one in the column id: 11 or 12'],
  ['student,id,mark\nZoë Müller,11,5', 'the id of Zoë Müller is not 11'],
  ['id,mark\n11,5\n\n11,6', ':4: error: line 2 is for 11 too'],
  ['id,mark\n11,101', '"101" is not a mark from 0 to 100'],
  ['id,mark\n11,B+', '"B+" is not a mark'],
  ['id,mark\n11,72,5', ':2: error: this row has more cells'],
  ['id,marks,comment\n11,5,Good', 'the column "marks" would be ignored'],
  ['id,grade,comment\n11,5,Good', 'the column "grade" would be ignored'],
  ['id,entry\n11,Mien.ts', ':2: error: Li Wei has no file "Mien.ts"\n  hint: the code is Mine.ts'],
])('refuses %j', async (text, message) => {
  await expect(overridden(text)).rejects.toThrow(message);
});
