// What each learning system's gradebook looks like. Moodle and Blackboard translate their headers,
// so the shape of a sheet counts where its words are unknown.
import type { Layout } from '../intake/platforms/claim.ts';
import { numberIn } from '../sheets/numbers.ts';
import type { TableRow } from '../sheets/table.ts';

export interface Person {
  readonly name: string;
  /** The system's number for them. */
  readonly id: number | null;
  /** User names and the like, each of which is one person's. */
  readonly logins: readonly string[];
  readonly otherNames: readonly string[];
}

export interface SheetShape {
  readonly system: Exclude<Layout, 'plain'>;
  /** The columns that can take marks. */
  readonly gradeColumns: readonly number[];
  /** Undefined for a row that is no student's. */
  personIn(row: TableRow): Person | undefined;
  /** The most points that a column takes, as the sheet writes it. Empty if it does not say. */
  scaleOf(column: number): string;
  /** -1 if there is none. */
  commentsFor(column: number): number;
}

type Recogniser = (header: readonly string[], rows: readonly TableRow[]) => SheetShape | undefined;

const named = (header: readonly string[], title: RegExp): number[] =>
  [...header.keys()].filter((column) => title.test(header[column]!));
const cellsAt = ({ cells }: TableRow, columns: readonly number[]): string[] =>
  columns.flatMap((column) => cells[column] || []);

const canvas: Recogniser = (header, rows) => {
  const [idColumn] = named(header, /^ID$/i);
  const logins = named(header, /^SIS (User|Login) ID$/i);
  const names = named(header, /^(Student|LastName|FirstName)$/i);
  const isCanvas = names.length > 0 && named(header, /^(SIS Login ID|Section)$/i).length > 0;
  if (idColumn === undefined || !isCanvas) return undefined;
  // "Points Possible" is the last of the rows above the students.
  const points = rows[rows.findIndex(({ cells }) => cells[idColumn]) - 1];
  const isTotal = (column: number): boolean => /^\(.*\)$/.test(points?.cells[column] ?? '');
  return {
    system: 'Canvas',
    gradeColumns: named(header, /\(\d+\)$/).filter((column) => !isTotal(column)),
    personIn(row) {
      if (!row.cells[idColumn]) return undefined;
      const name = cellsAt(row, names).join(', ');
      const otherNames = [name.split(',').reverse().join(' ')];
      return { name, id: Number(row.cells[idColumn]), logins: cellsAt(row, logins), otherNames };
    },
    scaleOf: (column) => points?.cells[column] ?? '',
    commentsFor: () => -1,
  };
};

const blackboard: Recogniser = (header) => {
  const columns = named(header, /(\]|\|\s*\d+)$/);
  const [user = columns[0]! > 2 ? 2 : undefined] = named(header, /^User ?name$/i);
  if (user === undefined || columns.length === 0) return undefined;
  const logins = [user, ...named(header, /^Student ID$/i)];
  return {
    system: 'Blackboard',
    gradeColumns: columns.filter((column) => !/: up to [^[]*$/.test(header[column]!)),
    personIn(row) {
      const { cells } = row;
      const otherNames = user === 2 ? [`${cells[1]} ${cells[0]}`, `${cells[0]} ${cells[1]}`] : [];
      if (!cells[user]) return undefined;
      return { name: cells[user], id: null, logins: cellsAt(row, logins), otherNames };
    },
    scaleOf(column) {
      const [, points = '', kind = ''] =
        /\[[^[\d]*(\d[\d.,]*)\s*([^[]*)\][^[]*$/.exec(header[column]!) ?? [];
      return /^(Percentage|Letter|Text|Complete)/.test(kind) ? kind : points;
    },
    // A sheet has comments only when it was downloaded for one column.
    commentsFor: () => named(header, /^Feedback to (Learner|User)$/i)[0] ?? -1,
  };
};

const moodle: Recogniser = (header, rows) => {
  const [idColumn = 0] = named(header, /^Identifier$/i);
  // The word "Participant", in the site's language, stands before each number.
  const idOf = ({ cells }: TableRow): string | undefined =>
    /^\D+(\d+)$/.exec(cells[idColumn]!)?.[1];
  const students = rows.filter(idOf);
  if (2 * students.length <= rows.length) return undefined;
  const isScale = (column: number): boolean => {
    const [points, ...others] = new Set(students.map(({ cells }) => numberIn(cells[column] ?? '')));
    return others.length === 0 && points! > 0;
  };
  const inEnglish = named(header, /^Grade$/i);
  const holdsGrades = (column: number): boolean =>
    students.every(({ cells }) => /^[\d.,-]*$/.test(cells[column] ?? ''));
  const byShape = [...header.keys()].filter((at) => isScale(at + 1) && holdsGrades(at));
  // Comments follow "Last modified (grade)".
  const isLastForComments = /[)）]$/.test(header.at(-2)!) && !/[)）]$/.test(header.at(-1)!);
  return {
    system: 'Moodle',
    gradeColumns: inEnglish.length > 0 ? inEnglish : byShape,
    personIn(row) {
      const id = idOf(row);
      if (id === undefined) return undefined;
      // Anonymous marking has no column for names, so the next is the same for many.
      const isNamed = !/^(status|statut|estado|stato)$/i.test(header[idColumn + 1]!);
      const name = (isNamed && row.cells[idColumn + 1]) || row.cells[idColumn]!;
      const logins = cellsAt(row, named(header, /^(e-?mail|username$|ID number$)/i));
      return { name, id: Number(id), logins, otherNames: [row.cells[idColumn]!] };
    },
    scaleOf(column) {
      const [titled] = named(header, /^(Maximum grade|Scale)$/i);
      const scale = titled ?? (inEnglish.length === 0 ? column + 1 : -1);
      return students.map(({ cells }) => cells[scale]).find(Boolean) ?? '';
    },
    commentsFor: () =>
      named(header, /^Feedback comments$/i)[0] ??
      (inEnglish.length === 0 && isLastForComments ? header.length - 1 : -1),
  };
};

export function shapeOf(...sheet: Parameters<Recogniser>): SheetShape | undefined {
  return canvas(...sheet) ?? blackboard(...sheet) ?? moodle(...sheet);
}
