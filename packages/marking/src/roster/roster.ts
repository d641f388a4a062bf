// Who is in a class, as plain data. It is settled before any game, and shards store it.
import { shorten } from '@robotwar/core/internal/support';

/** What the teacher has set by hand. */
export interface Override {
  /** From 0 to 100. */
  readonly mark: number | null;
  /** The file that counts. */
  readonly entry: string | null;
  readonly comment: string | null;
}

export interface Member {
  readonly student: string;
  readonly id: number | null;
  /** Their own folder in the output. A hand-in is known by its folder's name too. */
  readonly folder: string;
  readonly logins: readonly string[];
  readonly otherNames: readonly string[];
  /** Those that can give them their mark: their own, and their group's. */
  readonly handIns: readonly string[];
  readonly group: string | null;
  readonly override: Override | null;
  /** Their row of the teacher's sheet, and the grade that it holds already. */
  readonly onSheet: { readonly line: number; readonly grade: string | null } | null;
  /** In feedback.zip: a folder if it ends in "/", or else the name of their page alone. */
  readonly returnAs: string | null;
}

export interface StoredSheet {
  /** Without its folder. */
  readonly name: string;
  /** In base 64. */
  readonly content: string;
  readonly column: number;
}

export interface Roster {
  /** By name. */
  readonly members: readonly Member[];
  readonly outOf: number;
  readonly sheet: StoredSheet | null;
  /** Sentences on who found no partner, and the like. */
  readonly notes: readonly string[];
}

/** Canvas' words for a student who is excused, and for one who was not given the task. */
export const isExempt = ({ onSheet }: Member): boolean => /^(EX|N\/A)$/i.test(onSheet?.grade ?? '');

/** For each student a folder's name that every system takes, and no other student has. */
export function folderNames(students: readonly Pick<Member, 'student' | 'id'>[]): string[] {
  const taken = new Set<string>();
  return students.map(({ student, id }) => {
    const name = shorten(student, 50).replace(/[^\p{L}\p{M}\p{N} _,'@+-]/gu, '_');
    const whole = id === null ? name.trim() : `${name.trim()}_${id}`;
    const stem = whole.replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, '$&_');
    let folder = stem;
    for (let copy = 2; taken.has(folder.toLowerCase()); copy++) folder = `${stem} (${copy})`;
    taken.add(folder.toLowerCase());
    return folder;
  });
}

/** A student of whom only their own hand-in is known. */
export function memberFor(who: Pick<Member, 'student' | 'id' | 'folder'>): Member {
  const { student, id, folder } = who;
  const nothing = { group: null, override: null, onSheet: null, logins: [], otherNames: [] };
  return { student, id, folder, handIns: [folder], returnAs: `${folder}/`, ...nothing };
}
