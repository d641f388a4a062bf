import { labelOf, type ClassReport, type Row } from '../marks/class-report.ts';
import { formatCsv } from '../sheets/csv.ts';

const COLUMNS = [
  'student',
  'id',
  'path',
  'status',
  'reason',
  'score',
  'low',
  'high',
  'faults',
  'mark',
  'similarTo',
] as const;

type Entry = Record<(typeof COLUMNS)[number], string | number | null | string[]>;

const finiteOrNull = (value: number | undefined): number | null =>
  Number.isFinite(value) ? value! : null;

function entryOf(row: Row, rows: readonly Row[]): Entry {
  const { student, id, path, status, problem, choices, isLate, measured, mark } = row;
  const reasons = [problem, measured?.stopped, ...choices, isLate && 'handed in late'].filter(
    Boolean,
  );
  return {
    ...{ student, id, path, status, reason: reasons.join('; ') || null },
    score: finiteOrNull(measured?.score),
    low: finiteOrNull(measured?.low),
    high: finiteOrNull(measured?.high),
    faults: measured?.faults ?? null,
    mark,
    similarTo: row.similarTo.map((other) => labelOf(other, rows)),
  };
}

/** What `--json` prints. */
export function marksDocument({ setup, rows, divisions, notes }: ClassReport): object {
  return {
    seed: setup.seed,
    students: rows.map((row) => ({
      ...entryOf(row, rows),
      rank: row.rank,
      protection: row.protection,
    })),
    baselines: divisions.map(({ variant, scale }) => ({ variant, ...scale })),
    notes,
  };
}

export function marksCsv({ rows }: ClassReport): string {
  const cell = (value: Entry[keyof Entry]): string | number => {
    if (Array.isArray(value)) return value.join('; ');
    return typeof value === 'number' ? Number(value.toFixed(4)) : (value ?? '');
  };
  const entries = rows.map((row) => entryOf(row, rows));
  return formatCsv([
    COLUMNS,
    ...entries.map((entry) => COLUMNS.map((column) => cell(entry[column]))),
  ]);
}
