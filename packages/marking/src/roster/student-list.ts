// A CSV file of the teacher's own, in which each row names a student.
import { counted, listed, nearestWord } from '@robotwar/core/internal/support';
import { readTableFile, Table } from '../sheets/table.ts';
import type { Member } from './roster.ts';

/** Other headers for a column, among them those of Canvas' list of groups. */
const SYNONYMS: Readonly<Record<string, string>> = {
  name: 'student',
  'full name': 'student',
  identifier: 'id',
  username: 'id',
  canvas_user_id: 'id',
  group_name: 'group',
  team: 'group',
  comments: 'comment',
  file: 'entry',
};

export type ListRow<Column extends string> = Readonly<Record<'student' | 'id' | Column, string>> & {
  readonly line: number;
};

export interface StudentList<Column extends string> {
  readonly table: Table;
  /** Those that set something. */
  readonly rows: readonly ListRow<Column>[];
}

function placeOf(cells: readonly string[], column: string): number {
  const titles = cells.map((cell) => cell.toLowerCase());
  if (titles.includes(column)) return titles.indexOf(column);
  return titles.findIndex((title) => SYNONYMS[title] === column);
}

/** Throws an `InputError`. */
export function readStudentList<Column extends string>(
  path: string,
  columns: readonly Column[],
): StudentList<Column> {
  const known = ['student', 'id', ...columns];
  const has = (cells: readonly string[], some: readonly string[]): boolean =>
    some.some((column) => placeOf(cells, column) >= 0);
  const isHeader = (cells: readonly string[]) =>
    has(cells, ['student', 'id']) && has(cells, columns);
  const table = new Table(path, readTableFile(path), isHeader);
  if (table.isEmpty) return { table, rows: [] };
  const { header } = table;
  const hint = `the first line names the columns: student or id, and ${listed(columns, 'or')}`;
  if (header === undefined)
    throw table.error({ line: 1 }, 'the header is missing, or lacks a column', hint);
  const places = known.map((column) => placeOf(header.cells, column));
  // A column of another name may hold what the teacher takes for the marks.
  const missing = columns.filter((column) => !has(header.cells, [column]));
  for (const title of header.cells.filter((each, place) => each && !places.includes(place))) {
    const meant = missing.find((column) => column === columns[0]) ?? nearestWord(title, missing);
    const message = `the column "${title}" would be ignored`;
    if (meant) throw table.error(header, message, `name it ${meant}, or remove it`);
  }
  const width = header.cells.findLastIndex(Boolean) + 1;
  const quoting = `put a cell that holds "${table.separator}" in double quotes`;
  const rows = table.rows.map(({ line, cells }) => {
    if (cells.slice(width).some(Boolean))
      throw table.error({ line }, 'this row has more cells than the header', quoting);
    const values = known.map((column, index) => [column, cells[places[index]!] ?? '']);
    return { ...Object.fromEntries(values), line } as ListRow<Column>;
  });
  return { table, rows: rows.filter((row) => columns.some((column) => row[column] !== '')) };
}

/** The same for "Lee, Zoë" and Canvas' "leezoe". */
export const lettersOf = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '') || name;

/** A spreadsheet drops the zeros before a number. */
export function loginKey(login: string | number): string {
  const text = String(login).normalize().toLowerCase();
  return text.replace(/^0+(?=\d+$)/, '');
}

type Named = Pick<Member, 'student' | 'id' | 'logins' | 'otherNames'>;

/** Finds whom a row of such a list means. */
export class Directory<Student extends Named> {
  readonly #students = new Map<string, Set<Student>>();

  constructor(
    private readonly table: Table,
    private readonly students: readonly Student[],
  ) {
    for (const each of students) {
      const { student, id, logins, otherNames } = each;
      const names = [student, ...otherNames, ...logins];
      if (id !== null) names.push(`${student} ${id}`);
      const ownLogins = id === null && logins.length === 0 ? [student] : logins;
      const keys = [
        `id ${id}`,
        `name ${student}`,
        ...ownLogins.map((login) => `login ${loginKey(login)}`),
        ...names.map((name) => `letters ${lettersOf(name)}`),
      ];
      for (const key of keys)
        this.#students.set(key, (this.#students.get(key) ?? new Set()).add(each));
    }
  }

  /** Throws an `InputError` if the row could mean several. */
  find(row: ListRow<never>): Student | undefined {
    const { student, id } = row;
    if (student === '' && id === '') throw this.table.error(row, 'this row names no student');
    const lookUp = (...keys: string[]): Student[] => [
      ...(keys.map((key) => this.#students.get(key)).find(Boolean) ?? []),
    ];
    const byId = (text: string): Student[] =>
      lookUp(`id ${loginKey(text).replace(/^participant /, '')}`, `login ${loginKey(text)}`);
    const byName = lookUp(`name ${student.normalize()}`, `letters ${lettersOf(student)}`);
    const found = id === '' ? (byName.length > 0 ? byName : byId(student)) : byId(id);
    // A download may have names without numbers.
    if (found.length === 0 && byName.length === 1 && byName[0]!.id === null) return byName[0];
    if (found.length > 1) {
      const ids = found.map((each) => String(each.id ?? each.student));
      const message = `"${id || student}" could be ${counted(found.length, 'student')}`;
      throw this.table.error(row, message, `write one in the column id: ${listed(ids, 'or')}`);
    }
    if (byName.length === 0 || byName.includes(found[0]!)) return found[0];
    const hint = 'correct one of the two, or leave it out';
    throw this.table.error(row, `the id of ${student} is not ${id}`, hint);
  }

  /** The error for a row that means nobody. */
  nobody(row: ListRow<never>): Error {
    const names = this.students.map(({ student }) => student);
    const nearest = row.id === '' && nearestWord(row.student, names);
    const message = row.id === '' ? `is named "${row.student}"` : `has the id ${row.id}`;
    const hint = nearest ? `did you mean ${nearest}?` : 'marks.csv has the names and ids';
    return this.table.error(row, `no student ${message}`, hint);
  }
}
