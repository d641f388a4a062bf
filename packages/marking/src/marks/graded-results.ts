// From the marks of hand-ins, however they were measured, to the grades of students.
import { listed } from '@robotwar/core/internal/support';
import { isExempt, memberFor, type Member, type Roster } from '../roster/roster.ts';
import { numberIn } from '../sheets/numbers.ts';
import { markOf, unmarked } from './results.ts';
import type { ClassResults, ClassSetup, StudentResult } from './results.ts';

/** A hand-in with its mark, which is null if it could not be judged here. */
type Work = StudentResult & { readonly mark: number | null };

/** A student, with the result of the hand-in that counts for them, which may be a teammate's. */
export interface GradedResult extends StudentResult, Member {
  /** From 0 to 100: the teacher's, or else the measured one. */
  readonly mark: number | null;
  readonly measuredMark: number | null;
  /** The mark on the teacher's scale. */
  readonly grade: number | null;
  /** Clauses on why the teacher should look. */
  readonly concerns: readonly string[];
}

export function rosterOf({ roster }: ClassSetup, students: readonly StudentResult[]): Roster {
  return roster ?? { members: students.map(memberFor), outOf: 100, sheet: null, notes: [] };
}

const NO_HAND_IN = unmarked('no-hand-in', 'there is no hand-in in the download');

/** What could not be judged may be worth more than a 0. */
const worthOf = ({ mark }: Work): number => mark ?? Number.MIN_VALUE;
const isSame = (a: Work, b: Work): boolean => a.code === b.code && a.mark === b.mark;

function sheetConcern(member: Member, grade: number | null, { sheet }: Roster): string | false {
  const { onSheet } = member;
  if (sheet === null) return false;
  if (onSheet === null)
    return `there is no row for this student in ${sheet.name}, so the upload lacks their grade`;
  if (onSheet.grade === null || numberIn(onSheet.grade) === grade) return false;
  const outcome = grade === null || isExempt(member) ? 'stays' : `is replaced by ${grade}`;
  return `the grade ${onSheet.grade} in ${sheet.name} ${outcome}`;
}

/** A group has one mark: that of the best of its hand-ins. Of equal copies, a member has their own. */
function graded(member: Member, works: readonly Work[], roster: Roster): GradedResult {
  const { folder, group, override } = member;
  const [best = { ...NO_HAND_IN, ...member, path: '', isLate: false, candidates: [], mark: null }] =
    works.toSorted((a, b) => worthOf(b) - worthOf(a));
  const work = works.find((each) => each.folder === folder && isSame(each, best)) ?? best;
  const mark = override?.mark ?? work.mark;
  const grade = mark === null ? null : Math.round(mark * roster.outOf) / 100;
  const versions = works.map(({ student, mark }) => `${student} (${mark ?? 'no mark'})`);
  const concerns = [
    works.some((each) => !isSame(each, work)) &&
      `the members of ${group} handed in different work, of which the best counts for all: ${listed(versions)}`,
    override?.mark === 0 && 'the mark 0 was set by hand',
    sheetConcern(member, grade, roster),
  ].filter((each) => each !== false);
  const whose =
    work.folder === folder ? [] : [`the hand-in of ${work.student} counts for the group`];
  const choices = [...whose, ...work.choices];
  return { ...work, ...member, mark, measuredMark: work.mark, grade, choices, concerns };
}

/** Leaves out a member until all hand-ins that can count for them have a result. */
export function gradedResults(roster: Roster, { students, scales }: ClassResults): GradedResult[] {
  const works = new Map(
    students.map((each) => [each.folder, { ...each, mark: markOf(each, scales) }]),
  );
  return roster.members.flatMap((member) => {
    const own = member.handIns.flatMap((folder) => works.get(folder) ?? []);
    return own.length === member.handIns.length ? graded(member, own, roster) : [];
  });
}
