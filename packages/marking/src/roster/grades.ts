// From the marks of hand-ins, however they were measured, to the grades of students.
import { listed } from '@robotwar/core/internal/support';
import { numberIn } from '../sheets/numbers.ts';
import type { Member, Roster } from './roster.ts';

/** A hand-in that has been judged. */
export interface Work {
  readonly student: string;
  readonly folder: string;
  /** Null if it could not be judged here. */
  readonly mark: number | null;
  /** The same for the same code. */
  readonly code: string | null;
}

export interface Grade {
  /** From 0 to 100: the teacher's, or else the measured one. */
  readonly mark: number | null;
  readonly measuredMark: number | null;
  /** The mark on the teacher's scale. */
  readonly grade: number | null;
  /** Clauses on what the teacher should look at. */
  readonly gradeConcerns: readonly string[];
}

/** Canvas' words for a student who is excused, and for one who was not given the task. */
export const isExempt = ({ onSheet }: Member): boolean => /^(EX|N\/A)$/i.test(onSheet?.grade ?? '');

/** What could not be judged may be worth more than a 0. */
const worthOf = ({ mark }: Work): number => mark ?? Number.MIN_VALUE;
const isSame = (a: Work, b: Work): boolean => a.code === b.code && a.mark === b.mark;

/** A group has one mark: that of the best of its hand-ins. Of equal copies, a member has their own. */
export function workThatCounts<Kind extends Work>(
  { folder }: Member,
  works: readonly Kind[],
): Kind | undefined {
  const [best] = works.toSorted((a, b) => worthOf(b) - worthOf(a));
  return works.find((work) => work.folder === folder && isSame(work, best!)) ?? best;
}

function sheetConcern(member: Member, grade: number | null, { sheet }: Roster): string | false {
  const { onSheet } = member;
  if (sheet === null) return false;
  if (onSheet === null)
    return `there is no row for this student in ${sheet.name}, so the upload lacks their grade`;
  if (onSheet.grade === null || numberIn(onSheet.grade) === grade) return false;
  const outcome = grade === null || isExempt(member) ? 'stays' : `is replaced by ${grade}`;
  return `the grade ${onSheet.grade} in ${sheet.name} ${outcome}`;
}

/** `works` are the member's `handIns`. */
export function gradeOf(member: Member, works: readonly Work[], roster: Roster): Grade {
  const work = workThatCounts(member, works);
  const measuredMark = work?.mark ?? null;
  const mark = member.override?.mark ?? measuredMark;
  const grade = mark === null ? null : Math.round(mark * roster.outOf) / 100;
  const versions = works.map(({ student, mark }) => `${student} (${mark ?? 'no mark'})`);
  const concerns = [
    works.some((each) => !isSame(each, work!)) &&
      `the members of ${member.group} handed in different work, of which the best counts for all: ${listed(versions)}`,
    member.override?.mark === 0 && 'the mark 0 was set by hand',
    sheetConcern(member, grade, roster),
  ];
  return { mark, measuredMark, grade, gradeConcerns: concerns.filter((each) => each !== false) };
}
