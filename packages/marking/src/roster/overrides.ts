import { shorten } from '@robotwar/core/internal/support';
import { numberIn } from '../sheets/numbers.ts';
import type { Member, Override, Roster } from './roster.ts';
import { Directory, lettersOf, readStudentList } from './student-list.ts';

export const OVERRIDES_FILE = 'overrides.csv';

export interface Overridden {
  readonly roster: Roster;
  /** An error at the line of a member's override. */
  errorAt(member: Member, message: string, hint?: string): Error;
}

/** The value of "85", "85 %", "17/20" or "17 of 20". */
function markIn(text: string): number | undefined {
  const [points = '', most = '100', ...rest] = text.replace(/\s*%$/, '').split(/\/|(?:out )?of/);
  const mark = (100 * numberIn(points)!) / numberIn(most)!;
  return rest.length === 0 && mark >= 0 && mark <= 100 ? Number(mark.toFixed(3)) : undefined;
}

/** A row names a student, or a group. A student's own row comes first. Throws an `InputError`. */
export function withOverrides(roster: Roster, path: string): Overridden {
  const { table, rows } = readStudentList(path, ['mark', 'entry', 'comment']);
  const directory = new Directory(table, roster.members);
  const groups = roster.members.flatMap(({ group }) => group ?? []);
  const found = new Map<Member | string, Override & { line: number }>();
  for (const row of rows) {
    const whom =
      directory.find(row) ?? groups.find((group) => lettersOf(group) === lettersOf(row.student));
    if (whom === undefined) throw directory.nobody(row);
    const [name, earlier] = [row.student || row.id, found.get(whom)?.line];
    if (earlier) throw table.error(row, `line ${earlier} is for ${name} too`, 'join the two rows');
    const mark = row.mark === '' ? null : markIn(row.mark);
    if (mark === undefined) {
      const hint = 'write it as 85, or as 17 of 20';
      throw table.error(row, `"${shorten(row.mark, 40)}" is not a mark from 0 to 100`, hint);
    }
    const [entry, comment] = [row.entry || null, row.comment || null];
    found.set(whom, { line: row.line, mark, entry, comment });
  }
  const lines = new Map<string, number>();
  const members = roster.members.map((member): Member => {
    const shared = found.get(member.group ?? '');
    const own = found.get(member) ?? shared;
    if (own === undefined) return { ...member, override: null };
    lines.set(member.folder, own.line);
    const value = <Key extends keyof Override>(key: Key) => own[key] ?? shared?.[key] ?? null;
    const override = { mark: value('mark'), entry: value('entry'), comment: value('comment') };
    return { ...member, override };
  });
  const errorAt: Overridden['errorAt'] = ({ folder }, message, hint) =>
    table.error({ line: lines.get(folder) ?? 1 }, message, hint);
  return { roster: { ...roster, members }, errorAt };
}
