// Which row of the teacher's sheet each hand-in belongs to. A name alone never decides.
import type { HandIn } from '../intake/layouts.ts';
import type { GradeSheet, SheetStudent } from './grade-sheet.ts';
import { lettersOf, loginKey } from './student-list.ts';

const GROUP_TITLES = /^(group|team|gruppe|groupe|grupo|gruppo|groep)$/i;

/** Without receipts, a start that all user names share is taken for a part of the title. */
function lostStart(handIns: readonly HandIn[], isLogin: (name: string) => boolean): string {
  const own = handIns.filter(({ layout }) => layout === 'Blackboard');
  const head = own[0]?.top.split('_attempt_')[0] ?? '';
  const words = head.slice(0, head.length - (own[0]?.student.length ?? 0)).split('_');
  const hits = (start: string): number =>
    own.filter(({ student }) => isLogin(start + student)).length;
  return words
    .map((_, index) => words.slice(index).join('_'))
    .reduceRight((best, start) => (hits(start) > hits(best) ? start : best));
}

export function partnersOf(
  handIns: readonly HandIn[],
  { students, system }: GradeSheet,
): (SheetStudent | undefined)[] {
  const byId = new Map(students.map((each) => [loginKey(each.id ?? each.name), each]));
  const byLogin = new Map(
    students.flatMap((each) => each.logins.map((login) => [loginKey(login), each])),
  );
  const start = lostStart(handIns, (name) => byId.has(loginKey(name)));
  return handIns.map(({ layout, id, student }) => {
    if (layout === 'Blackboard' && system === layout) return byId.get(loginKey(start + student));
    if (layout === system) return id === null ? undefined : byId.get(loginKey(id));
    // A folder that was named by hand, or by another system, may have a user name or the number.
    if (id !== null) return undefined;
    return byLogin.get(loginKey(student)) ?? byId.get(loginKey(student));
  });
}

/** In a language that is not listed, Moodle's names for the hand-ins show which column it is. */
export function groupColumnOf(
  handIns: readonly HandIn[],
  { table, students, system }: GradeSheet,
): number {
  const header = table.header!.cells;
  const titled = header.findIndex((title) => GROUP_TITLES.test(title));
  if (titled >= 0 || system !== 'Moodle') return titled;
  const names = new Set(handIns.map(({ student }) => lettersOf(student)));
  const people = new Set(students.map(({ name }) => lettersOf(name)));
  const namesHandIn = (text: string): boolean =>
    names.has(lettersOf(text)) && !people.has(lettersOf(text));
  return header.findIndex((_, column) =>
    students.some(({ name, row }) =>
      [name, ''].some((end) => namesHandIn((row.cells[column] ?? '') + end)),
    ),
  );
}
