import { gradeOf, isExempt, workThatCounts, type Grade } from '../roster/grades.ts';
import { memberFor, type Member, type Roster } from '../roster/roster.ts';
import {
  markOf,
  unmarked,
  type ClassResults,
  type ClassSetup,
  type StudentResult,
} from './results.ts';

/** A student, with the result of the hand-in that counts for them, which may be a teammate's. */
export interface GradedResult
  extends StudentResult, Grade, Pick<Member, 'group' | 'override' | 'onSheet' | 'returnAs'> {
  /** Whether the sheet says that they get no grade. */
  readonly isExempt: boolean;
}

export function rosterOf({ roster }: ClassSetup, students: readonly StudentResult[]): Roster {
  return roster ?? { members: students.map(memberFor), outOf: 100, sheet: null, notes: [] };
}

const NO_HAND_IN = {
  ...unmarked('no-hand-in', 'there is no hand-in in the download'),
  path: '',
  isLate: false,
  candidates: [],
};

/** Leaves out a member until all hand-ins that can count for them have a result. */
export function gradedResults(roster: Roster, { students, scales }: ClassResults): GradedResult[] {
  const results = new Map(students.map((result) => [result.folder, result]));
  return roster.members.flatMap((member) => {
    if (!member.handIns.every((folder) => results.has(folder))) return [];
    const works = member.handIns
      .map((folder) => results.get(folder)!)
      .map((result) => ({ ...result, mark: markOf(result, scales) }));
    const { student, id, folder, group, override, onSheet, returnAs } = member;
    const work = workThatCounts(member, works);
    const { choices } = work ?? NO_HAND_IN;
    const isShared = work !== undefined && work.folder !== folder;
    return {
      ...{ ...(work ?? NO_HAND_IN), ...gradeOf(member, works, roster), isExempt: isExempt(member) },
      ...{ student, id, folder, group, override, onSheet, returnAs },
      choices: isShared
        ? [`the hand-in of ${work.student} counts for the group`, ...choices]
        : choices,
    };
  });
}
