import type { Finding } from '@robotwar/core';
import type { ClassReport } from '../marks/class-report.ts';
import type { Scale, Status } from '../marks/results.ts';
import { sentence } from '../marks/words.ts';
import type { Override } from '../roster/roster.ts';
import { formatRecords } from '../sheets/csv.ts';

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
  readonly baselines: readonly (Scale & { readonly variant: string })[];
  /** Each set of students who are linked by code that is alike. */
  readonly clusters: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

const finiteOrNull = (value: number | undefined): number | null =>
  Number.isFinite(value) ? value! : null;

function studentMarks({ setup, rows, comparison }: ClassReport): StudentMark[] {
  return rows.map((row, index) => {
    const { student, id, path, status, problem, choices, isLate, measured, refereed } = row;
    const { mark, measuredMark, grade, group, override, candidates = [] } = row;
    const reasons = [problem, measured?.stopped, ...choices, isLate && 'handed in late'];
    const alike = comparison.matches[index]!.map(({ other }) => other).sort((a, b) => a - b);
    return {
      ...{ student, id, path, status, reason: reasons.filter(Boolean).join('; ') || null },
      score: finiteOrNull((measured ?? refereed)?.score),
      low: finiteOrNull(measured?.low),
      high: finiteOrNull(measured?.high),
      faults: measured?.faults ?? null,
      ...{ mark, measuredMark, grade, group, override },
      similarTo: alike.map((other) => rows[other]!.label),
      rank: row.rank,
      protection: row.protection,
      attention: row.concerns.map(sentence),
      ...(setup.simulators && { findings: refereed?.findings ?? [] }),
      candidates: candidates.map(({ path, name, status, score }) => ({
        path,
        name,
        status,
        score,
      })),
    };
  });
}

export function marksDocument(report: ClassReport): ClassMarks {
  const { setup, roster, rows, divisions, comparison, advice, notes } = report;
  return {
    seed: setup.seed,
    outOf: roster.outOf,
    students: studentMarks(report),
    baselines: divisions.map(({ variant, scale }) => ({ variant, ...scale })),
    clusters: comparison.clusters.map((each) => each.map((at) => rows[at]!.label)),
    notes: [...advice, ...notes],
  };
}

export function marksCsv(report: ClassReport): string {
  const { rows, roster } = report;
  const columns = 'student id path status reason score low high faults mark similarTo'.split(' ');
  if (roster.sheet !== null || roster.outOf !== 100) columns.push('grade');
  if (rows.some(({ group }) => group !== null)) columns.push('group');
  if (rows.some(({ mark, measuredMark }) => mark !== measuredMark)) columns.push('measuredMark');
  return formatRecords(columns, studentMarks(report));
}
