// The gradebook that a teacher downloaded, and the column of it that takes the marks.
import { inputError, listed, shorten } from '@robotwar/core/internal/support';
import { decimalSignIn, numberIn } from '../sheets/numbers.ts';
import { Table, type TableRow } from '../sheets/table.ts';
import { shapeOf, type Person, type SheetShape } from './systems.ts';

const FEWEST_COLUMNS = 2;
const WHAT_IS_WANTED =
  "give Moodle's grading worksheet, Canvas' gradebook export or Blackboard's file for working offline";

export interface SheetStudent extends Person {
  readonly row: TableRow;
}

export interface GradeSheet extends Pick<SheetShape, 'system'> {
  readonly table: Table;
  readonly students: readonly SheetStudent[];
  readonly column: number;
  readonly title: string;
  /** -1 if there is none. */
  readonly commentColumn: number;
  /** As the sheet writes it. */
  readonly scale: string;
  readonly decimalSign: string;
}

const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

function chooseColumn(table: Table, shape: SheetShape, part: string | undefined): number {
  const header = table.header!.cells;
  const { gradeColumns, system } = shape;
  const quoted = (column: number): string => `"${shorten(header[column]!, 60)}"`;
  const titles = (columns: readonly number[]): string => listed(columns.map(quoted), 'or');
  const isEmpty = (column: number): boolean =>
    table.rows.every((row) => !shape.personIn(row) || !row.cells[column]);
  // Canvas and Blackboard make a new column for one that the teacher has added.
  const added = [...header.keys()].filter((column) => header[column] !== '' && isEmpty(column));
  const usable = gradeColumns.length > 0 ? gradeColumns : added;
  const matching = (columns: readonly number[], test: (title: string) => boolean): number[] =>
    columns.filter((column) => test(plain(header[column]!)));
  const wanted = plain(part ?? '');
  const choices = [
    matching(usable, (title) => title === wanted),
    matching(usable, (title) => title.replace(/ ?(\(\d+\)|\[[^[]*\][^[]*)$/, '') === wanted),
    matching(usable, (title) => title.includes(wanted)),
    matching(system === 'Moodle' ? [] : added, (title) => title === wanted),
  ];
  const found = part === undefined ? gradeColumns : (choices.find(({ length }) => length) ?? []);
  if (found.length === 1) return found[0]!;
  const message =
    found.length > 1
      ? `the marks could go into ${titles(found)}`
      : `no column for marks ${part === undefined ? 'is found' : `has "${part}" in its header`}`;
  const others = found.length === 0 && usable.length > 0 ? `: ${titles(usable)}` : '';
  throw table.error(table.header!, message, `name one with --column${others}`);
}

function studentsIn(table: Table, shape: SheetShape): SheetStudent[] {
  const lines = new Map<string | number, number>();
  return table.rows.flatMap((row) => {
    const person = shape.personIn(row);
    if (person === undefined) return [];
    const hint = 'download the sheet again';
    if (Number.isNaN(person.id))
      throw table.error(row, `the ID of ${person.name} is no number`, hint);
    const key = person.id ?? person.name.toLowerCase();
    if (lines.has(key))
      throw table.error(row, `line ${lines.get(key)} is for ${person.name} too`, hint);
    if (row.cells.slice(table.header!.cells.length).some(Boolean))
      throw table.error(row, 'this row has more cells than the header', hint);
    lines.set(key, row.line);
    return { ...person, row };
  });
}

/** `column` is any part of a header, or a column's place. Throws an `InputError`. */
export function parseGradeSheet(
  file: string,
  bytes: Uint8Array,
  wanted?: string | number,
): GradeSheet {
  const table = new Table(file, bytes, (cells) => cells.filter(Boolean).length >= FEWEST_COLUMNS);
  const shape = table.header && shapeOf(table.header.cells, table.rows);
  if (!shape) throw inputError(file, 'this is no gradebook that robotwar knows', WHAT_IS_WANTED);
  const students = studentsIn(table, shape);
  if (students.length === 0) throw inputError(file, 'it lists no student', WHAT_IS_WANTED);
  const column = typeof wanted === 'number' ? wanted : chooseColumn(table, shape, wanted);
  const scale = shape.scaleOf(column);
  const grades = [column, ...shape.gradeColumns].flatMap((each) =>
    table.rows.map(({ cells }) => cells[each] ?? ''),
  );
  // Spreadsheets separate with semicolons where the comma is the decimal sign.
  const decimalSign = decimalSignIn([scale, ...grades]) ?? (table.separator === ';' ? ',' : '.');
  const [title, commentColumn] = [table.header.cells[column]!, shape.commentsFor(column)];
  const { system } = shape;
  return { table, system, students, column, title, commentColumn, scale, decimalSign };
}

/** Undefined if the sheet does not say. Throws an `InputError` if the column takes no points. */
export function pointsOf({ table, title, scale }: GradeSheet): number | undefined {
  const points = numberIn(scale);
  if (points !== undefined || scale === '') return points || undefined;
  const message = `"${title}" is not marked in points, but by "${shorten(scale, 40)}"`;
  throw table.error(table.header!, message, 'change that in the course, or give --out-of');
}
