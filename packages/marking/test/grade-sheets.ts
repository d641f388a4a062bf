// Gradebooks as the systems export them, and what each system reads of an upload. They follow
// Moodle's mod/assign (gradingtable.php and feedback/{offline,file}), Canvas' gradebook_exporter.rb
// and assignment.rb, and Blackboard's manual on working offline.
import { decodeText } from '@robotwar/core/internal/support';
import { parse } from 'csv-parse/sync';

export const PEOPLE = [
  { first: 'Ann', last: 'Lee', id: 340934, user: 'cs_alee' },
  { first: 'Zoë', last: 'Müller', id: 340935, user: 'cs_zmul' },
  { first: 'Bo', last: 'Wu', id: 340936, user: 'cs_bwu' },
];
export type Person = (typeof PEOPLE)[number];

const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const quotedIf = (signs: RegExp) => (cell: string) => (signs.test(cell) ? quoted(cell) : cell);
const textOf = (rows: string[][], quote: typeof quoted, separator: string, end: string) =>
  rows.map((row) => row.map(quote).join(separator) + end).join('');

export const moodleText = (rows: string[][]) =>
  `\ufeff${textOf(rows, quotedIf(/[ ,"\n]/), ',', '\n')}`;

export const MOODLE_HEADER =
  'Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments'.split(
    ',',
  );

export function moodleRow({ first, last, id, user }: Person, grade = '', comment = '') {
  const when = 'Sunday, 1 March 2026, 11:59 PM';
  const who = [`Participant ${id}`, `${first} ${last}`, `${user}@example.edu`];
  return [...who, 'Submitted for grading', grade, '50.00', 'Yes', when, '-', comment];
}

export const CANVAS_ROWS = [
  'Student|ID|SIS User ID|SIS Login ID|Section|Quiz (41)|Robots (42)|Current Score (Fall 2026)'.split(
    '|',
  ),
  ['', '', '', '', '', '', 'Manual Posting', ''],
  ['    Points Possible', '', '', '', '', '10.00', '50.00', '(read only)'],
  ...PEOPLE.map(({ first, last, id, user }) => [
    `${last}, ${first}`,
    `${id}`,
    `00${id}`,
    user,
    'CS 1',
    '7.50',
    '',
    '75.00',
  ]),
];

const BLACKBOARD_COLUMN = 'Robots [Total Pts: 50 Score] |881';
const BLACKBOARD_ROWS = [
  [
    ...['Last Name', 'First Name', 'Username', 'Student ID', 'Last Access', 'Availability'],
    ...['Total [Total Pts: up to 60 Score] |879', BLACKBOARD_COLUMN],
    ...['Grading Notes', 'Notes Format', 'Feedback to Learner', 'Feedback Format'],
  ],
  ...PEOPLE.map(({ first, last, user }, at) => [
    ...[last, first, user, '', '2026-03-01 23:59:00', 'Yes', '7.50'],
    ...[at < 2 ? 'Needs Grading' : '', '', '', '', ''],
  ]),
];

export const SYSTEMS = {
  Moodle: {
    file: 'Grades.csv',
    rows: [MOODLE_HEADER, ...PEOPLE.map((person) => moodleRow(person))],
    exported: (rows: string[][]) => Buffer.from(moodleText(rows)),
    handIn: ({ first, last, id }: Person) =>
      `${first} ${last}_${id}_assignsubmission_file_/Mine.ts`,
    columns: { id: 'Identifier', grade: 'Grade', comment: 'Feedback comments' },
    idOf: ({ id }: Person) => `Participant ${id}`,
  },
  Canvas: {
    file: 'Grades.csv',
    rows: CANVAS_ROWS,
    exported: (rows: string[][]) => Buffer.from(textOf(rows, quotedIf(/[,"\n]/), ',', '\n')),
    handIn: ({ first, last, id }: Person) => `${(last + first).toLowerCase()}_${id}_9${id}_Mine.ts`,
    columns: { id: 'ID', grade: 'Robots (42)', comment: undefined },
    idOf: ({ id }: Person) => `${id}`,
  },
  Blackboard: {
    file: 'gc_CS1.xls',
    rows: BLACKBOARD_ROWS,
    exported: (rows: string[][]) =>
      Buffer.from(`\ufeff${textOf(rows, quoted, '\t', '\n')}`, 'utf16le'),
    handIn: ({ user }: Person) => `Robots_${user}_attempt_2026-03-01-23-59-00_Mine.ts`,
    columns: { id: 'Username', grade: BLACKBOARD_COLUMN, comment: 'Feedback to Learner' },
    idOf: ({ user }: Person) => user,
  },
};

/** Excel drops the zeros at both ends of a number, and quotes only what it must. */
function byExcel(
  separator: string,
  sign: string,
  encoding: BufferEncoding,
  start = '',
  end = '\r\n',
) {
  const cellOf = (cell: string) =>
    /^[\d.]+$/.test(cell)
      ? String(Number(cell)).replace('.', sign)
      : quotedIf(new RegExp(`["${separator}]`))(cell);
  const save = (rows: string[][]) =>
    Buffer.from(start + textOf(rows, cellOf, separator, end), encoding);
  return { separator, sign, save };
}

export const EXCEL = {
  'CSV on Windows': byExcel(',', '.', 'latin1'),
  'CSV UTF-8': byExcel(',', '.', 'utf8', '\ufeff'),
  'CSV in Germany': byExcel(';', ',', 'latin1'),
  'CSV on an old Mac': byExcel(',', '.', 'latin1', '', '\r'),
  'Unicode text': byExcel('\t', '.', 'utf16le', '\ufeff'),
};

export const recordsIn = (bytes: Uint8Array, delimiter = ',') =>
  parse<Record<string, string>>(decodeText(bytes), { columns: true, delimiter });

/** The participant whom Moodle gives a file of a zip, and its name there. */
export function moodleReads(path: string) {
  const [top, ...below] = path.split('/');
  const [, id, type, plugin, name = ''] = top!.split('_');
  return type === 'assignsubmission' && plugin === 'file'
    ? `${id} ${name}${below.join('/')}`
    : null;
}

/** The user and the upload that Canvas takes a file of a zip for. */
export const canvasReads = (path: string) =>
  path
    .split('/')
    .at(-1)!
    .split('_')
    .filter((part) => /^\d+$/.test(part))
    .slice(0, 2)
    .join(' ');
