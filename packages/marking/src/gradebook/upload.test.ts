import { describe, expect, test } from 'vitest';
import type { Files } from '../../test/downloads.ts';
import {
  CANVAS_ROWS,
  canvasReads,
  EXCEL,
  MOODLE_HEADER,
  moodleReads,
  moodleRow,
  moodleText,
  PEOPLE,
  recordsIn,
  SYSTEMS,
  type Person,
} from '../../test/grade-sheets.ts';
import { markedAs } from '../../test/made-up-marks.ts';
import type { ClassListOptions } from '../class/class-list.ts';

const [ANN, ZOE, BO] = PEOPLE as [Person, Person, Person];
const { Moodle, Canvas, Blackboard } = SYSTEMS;
const handInsFor = ({ handIn }: Pick<typeof Moodle, 'handIn'>) => ({
  [handIn(ANN)]: '85.3',
  [handIn(ZOE)]: 'broken',
});
const withSheet = (download: Files, sheet: string | Uint8Array, options: ClassListOptions = {}) =>
  markedAs(download, { 's.csv': sheet }, { sheet: 's.csv', ...options });
const said = (words: string) => expect.arrayContaining([expect.stringContaining(words)]);

describe.each(Object.entries(SYSTEMS))('the round trip for %s', (name, system) => {
  const { file, rows, columns, idOf } = system;
  const asExported = {
    separator: name === 'Blackboard' ? '\t' : ',',
    sign: '.',
    save: system.exported,
  };

  test.each(Object.entries({ 'as exported': asExported, ...EXCEL }))(
    '%s',
    async (_, { separator, sign, save }) => {
      const column = name === 'Canvas' ? 'robots' : undefined;
      const { marks, read } = await markedAs(
        handInsFor(system),
        { [file]: save(rows) },
        { sheet: file, column },
      );
      const upload = read(file.replace(/^\w+/, 'upload'));
      const before = recordsIn(save(rows), separator);
      const changes = {
        [idOf(ANN)]: [`42${sign}65`, '[robotwar: Measured mark: 85.3 of 100.]'],
        [idOf(ZOE)]: ['0', '[robotwar: Does not load.]'],
      };
      const expected = before.map((record) => {
        const [grade, comment] = changes[record[columns.id]!] ?? [];
        return {
          ...record,
          ...(grade && { [columns.grade]: grade }),
          ...(grade && columns.comment && { [columns.comment]: comment }),
        };
      });
      expect(recordsIn(upload, separator)).toEqual(expected);
      // The header and the last row, in which nothing changes, keep their bytes.
      const header = save(rows.slice(0, 1));
      const lastRow = save(rows).subarray(save(rows.slice(0, -1)).length);
      expect([upload.subarray(0, header.length), upload.subarray(-lastRow.length)]).toEqual([
        header,
        lastRow,
      ]);
      expect(marks.outOf).toBe(50);
      expect(marks.students.filter(({ status }) => status === 'no-hand-in')).toMatchObject([
        { mark: null, grade: null, attention: ['There is no hand-in in the download.'] },
      ]);
      expect(marks.notes).toEqual(said('with no hand-in: '));
    },
  );
});

test('Moodle and Canvas find the student of each file of feedback.zip', async () => {
  const moodle = await markedAs(handInsFor(Moodle));
  expect(moodle.feedback().map(moodleReads)).toEqual([
    '340934 world-1.txt',
    '340934 index.html',
    '340935 index.html',
  ]);
  const canvas = await markedAs({
    ...handInsFor(Canvas),
    'group_1_LATE_340999_9340999_Mine.ts': '1',
    'wubo_340936_text.html': 'broken',
  });
  expect(canvas.feedback().map(canvasReads)).toEqual([
    '340999 9340999',
    '340934 9340934',
    '340935 9340935',
  ]);
});

test('a Moodle sheet in German is understood by its shape, or with --column', async () => {
  const sheet = (grade: string, comment: string) =>
    'ID,"Vollständiger Name",Matrikelnummer,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Bewertung)","Feedback als Kommentar"\n' +
    `Teilnehmer/in340934,"Ann Lee",71,Abgegeben,${grade},"20,00",Ja,-,${comment}\n` +
    'Teilnehmer/in340936,"Bo Wu",72,"Keine Abgabe",,"20,00",Ja,-,\n';
  for (const column of [undefined, 'bewertung']) {
    const { read } = await withSheet(handInsFor(Moodle), sheet('', ''), { column });
    expect(String(read('upload.csv'))).toBe(
      sheet('"17,06"', '"[robotwar: Measured mark: 85.3 of 100.]"'),
    );
  }
});

test('the id decides, and a hand-in with the name but not the id is named', async () => {
  const namesake = { ...ANN, id: 7 };
  const sheet = moodleText([MOODLE_HEADER, moodleRow(namesake), moodleRow({ ...BO, id: ZOE.id })]);
  const { marks, read } = await withSheet(handInsFor(Moodle), sheet);
  expect(recordsIn(read('upload.csv')).map(({ Grade }) => Grade)).toEqual(['', '0']);
  expect(marks.students[0]).toMatchObject({
    id: ANN.id,
    attention: said('no row for this student'),
  });
  expect(marks.notes).toEqual(said('with no hand-in: Ann Lee (7).'));
  expect(marks.notes).toEqual(said('not in s.csv: Ann Lee (340934).'));
});

test("a grade is replaced only with a note, and the teacher's own comment stays", async () => {
  const rows = [
    moodleRow(ANN, '10.00', '<p>[robotwar: Not run.] See me.</p>'),
    moodleRow(ZOE, '0.00', 'Two\r\n"lines"'),
    moodleRow(BO, '30.00'),
  ];
  const download = { ...handInsFor(Moodle), [Moodle.handIn(BO)]: 'not run' };
  const { rows: students, read } = await withSheet(download, moodleText([MOODLE_HEADER, ...rows]));
  rows[0] = moodleRow(ANN, '42.65', '<p>[robotwar: Measured mark: 85.3 of 100.] See me.</p>');
  expect(String(read('upload.csv'))).toBe(moodleText([MOODLE_HEADER, ...rows]));
  expect(students['Ann Lee']!.attention).toEqual([
    'The grade 10.00 in s.csv is replaced by 42.65.',
  ]);
  expect(students['Zoë Müller']!.attention).toEqual(['It is broken.']);
  expect(students['Bo Wu']!.attention).toEqual(said('30.00 in s.csv stays'));
});

test('an excused student stays so, and folders may be named by login', async () => {
  const rows = CANVAS_ROWS.map((row) => (row[3] === ZOE.user ? row.with(6, 'EX') : row));
  const download = { 'CS_ALEE/Mine.ts': '50', 'cs_zmul/Mine.ts': '50' };
  const { marks, read } = await withSheet(download, Canvas.exported(rows), {
    column: '42',
    outOf: 12.5,
  });
  expect(
    recordsIn(read('upload.csv'))
      .slice(2)
      .map((row) => row['Robots (42)']),
  ).toEqual(['6.25', 'EX', '']);
  expect(marks.notes).toEqual(said('out of 12.5, but'));
});

test('a comment reaches a sheet in an old encoding as text, also where a row is cut short', async () => {
  const rows = [MOODLE_HEADER, moodleRow(ZOE).slice(0, 4), moodleRow(ANN)];
  const own = {
    's.csv': EXCEL['CSV on Windows'].save(rows),
    'o.csv': 'id,comment\n340935,"很好 <b>\n[1]"',
  };
  const { read } = await markedAs(handInsFor(Moodle), own, {
    sheet: 's.csv',
    overrides: 'o.csv',
    outOf: 50,
  });
  expect(recordsIn(read('upload.csv'))[0]).toMatchObject({
    'Full name': 'Zoë Müller',
    Grade: '0',
    'Feedback comments': '[robotwar: Does not load. &#24456;&#22909; &#60;b&#62; [1&#93;]',
  });
});

test.each([
  [CANVAS_ROWS.with(2, CANVAS_ROWS[2]!.with(0, 'Points\u00a0Possible')), 50, []],
  [CANVAS_ROWS.toSpliced(1, 2), 100, [expect.stringContaining('has no scale')]],
])(
  'the scale is found by its place, and a missing one is named: %#',
  async (rows, outOf, notes) => {
    const { marks } = await withSheet(handInsFor(Canvas), Canvas.exported(rows), {
      column: 'Robots',
    });
    expect([marks.outOf, marks.notes.filter((note) => note.includes('scale'))]).toEqual([
      outOf,
      notes,
    ]);
  },
);

const MOODLE_SHEET = moodleText(Moodle.rows);

test.each([
  ['a workbook', 'PK\x03\x04', {}, 'save it as CSV'],
  ['an empty file', '', {}, 'no gradebook'],
  ['our own marks', 'student,id,mark\nAnn Lee,340934,5', {}, 'no gradebook'],
  [
    'another assignment',
    MOODLE_SHEET.replaceAll('3409', '77'),
    {},
    'none of the hand-ins has a row',
  ],
  ['another system', Blackboard.exported(Blackboard.rows), {}, 'none of the hand-ins has a row'],
  ['two columns', Canvas.exported(CANVAS_ROWS), {}, 'could go into "Quiz (41)" or "Robots (42)"'],
  ['a column that takes no marks', MOODLE_SHEET, { column: 'Maximum' }, 'with --column: "Grade"'],
  ['a repeated row', moodleText([...Moodle.rows, moodleRow(ANN)]), {}, 's.csv:5: error: line 2 is'],
  ['a scale of words', MOODLE_SHEET.replaceAll('50.00', 'Fail Pass'), {}, 'not marked in points'],
  ['a cut in a quoted cell', MOODLE_SHEET.slice(0, -9), {}, 's.csv:4: error: a quotation mark'],
])('refuses %s', async (_, sheet, options, message) => {
  await expect(withSheet(handInsFor(Moodle), sheet, options)).rejects.toThrow(message);
});
