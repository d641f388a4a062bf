import type { Finding } from '@robotwar/core';
import { labelOf, type ClassReport, type Row } from '../marks/class-report.ts';
import type { Baseline, ClassSetup, Status } from '../marks/results.ts';
import { sentence } from '../marks/words.ts';
import type { Override } from '../roster/roster.ts';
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

export interface StudentMark {
  readonly student: string;
  /** The number that the learning system gives them, if the download has one. */
  readonly id: number | null;
  /** The file that counts, or else the hand-in. Empty if there is none. */
  readonly path: string;
  readonly status: Status;
  /** Why it is not marked, and what was chosen. */
  readonly reason: string | null;
  readonly score: number | null;
  /** The ends of the score's 95 % interval. */
  readonly low: number | null;
  readonly high: number | null;
  readonly faults: number | null;
  /** From 0 to 100: the teacher's, or else the measured one. Null if there is neither. */
  readonly mark: number | null;
  /** Null if there is no hand-in, or it could not be judged here. */
  readonly measuredMark: number | null;
  /** The mark on the scale of `outOf`. */
  readonly grade: number | null;
  readonly group: string | null;
  readonly override: Override | null;
  /** Up to 100 students whose code is alike. `clusters` has them all. */
  readonly similarTo: readonly string[];
  readonly rank: number | null;
  readonly protection: 'sandbox' | 'bubblewrap' | 'limits' | 'none' | null;
  /** Why the teacher should look. It is never empty for a 0, or for no mark. */
  readonly attention: readonly string[];
  /** Only for whole simulators: the mistakes that the referee has found. */
  readonly findings?: readonly (Finding & { readonly scenario: string; readonly seed: number })[];
  /** All that were tried. Where several play, the scores are those of the trial games. */
  readonly candidates: readonly {
    readonly path: string;
    readonly name: string | null;
    readonly status: Status;
    readonly score: number | null;
  }[];
}

/** What `--json` prints. */
export interface ClassMarks {
  readonly seed: number;
  /** The grade for the mark 100. */
  readonly outOf: number;
  readonly students: readonly StudentMark[];
  /** For each edition or rule set that was played, the scores for the marks 0 and 100. */
  readonly baselines: readonly {
    readonly variant: string;
    readonly zero: Baseline;
    readonly full: Baseline;
  }[];
  /** Each set of students who are linked by code that is alike. */
  readonly clusters: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

const finiteOrNull = (value: number | undefined): number | null =>
  Number.isFinite(value) ? value! : null;

function studentMark(row: Row, rows: readonly Row[], setup: ClassSetup): StudentMark {
  const { student, id, path, status, problem, choices, isLate, measured, mark } = row;
  const { measuredMark, grade, group, override } = row;
  const reasons = [problem, measured?.stopped, ...choices, isLate && 'handed in late'].filter(
    Boolean,
  );
  return {
    ...{ student, id, path, status, reason: reasons.join('; ') || null },
    score: finiteOrNull((measured ?? row.refereed)?.score),
    low: finiteOrNull(measured?.low),
    high: finiteOrNull(measured?.high),
    faults: measured?.faults ?? null,
    ...{ mark, measuredMark, grade, group, override },
    similarTo: row.similarTo.map((other) => labelOf(other, rows)),
    rank: row.rank,
    protection: row.protection,
    attention: row.concerns.map(sentence),
    ...(setup.simulators && { findings: row.refereed?.findings ?? [] }),
    candidates: (row.candidates ?? []).map(({ path, name, status, score }) => ({
      path,
      name,
      status,
      score,
    })),
  };
}

export function marksDocument({
  setup,
  roster,
  rows,
  divisions,
  comparison,
  advice,
  notes,
}: ClassReport): ClassMarks {
  return {
    seed: setup.seed,
    outOf: roster.outOf,
    students: rows.map((row) => studentMark(row, rows, setup)),
    baselines: divisions.map(({ variant, scale }) => ({ variant, ...scale })),
    clusters: comparison.clusters.map((each) => each.map((at) => labelOf(rows[at]!, rows))),
    notes: [...advice, ...notes],
  };
}

export function marksCsv({ setup, rows, roster }: ClassReport): string {
  const wanted = [
    (roster.sheet !== null || roster.outOf !== 100) && 'grade',
    rows.some(({ group }) => group !== null) && 'group',
    rows.some(({ mark, measuredMark }) => mark !== measuredMark) && 'measuredMark',
  ] as const;
  const columns = [...COLUMNS, ...wanted.filter((column) => column !== false)];
  const cell = (value: StudentMark[(typeof columns)[number]]): string | number => {
    if (typeof value === 'object' && value !== null) return value.join('; ');
    return typeof value === 'number' ? Number(value.toFixed(4)) : (value ?? '');
  };
  const entries = rows.map((row) => studentMark(row, rows, setup));
  return formatCsv([
    columns,
    ...entries.map((entry) => columns.map((column) => cell(entry[column]))),
  ]);
}
