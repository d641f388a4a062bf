// The teacher's sheet, groups, overrides and given code, read and checked before any game is played.
import { inputError, UsageError } from '@robotwar/core/internal/support';
import type { Exercise } from '@robotwar/exercises/internal/format';
import { isCode } from '@robotwar/programs/internal/loading';
import { entryMatcher, readCode, type CodeFile } from '../choice/candidates.ts';
import { isSource } from '../intake/clutter.ts';
import { openSubmission } from '../intake/download.ts';
import type { HandIn } from '../intake/layouts.ts';
import { unpack, type HandedFile } from '../intake/unpack.ts';
import { someOf } from '../marks/words.ts';
import { enrol, type RosterOptions } from '../roster/enrol.ts';
import { withOverrides, type Overridden } from '../roster/overrides.ts';
import { folderNames, type Roster } from '../roster/roster.ts';

export interface ClassListOptions extends RosterOptions {
  readonly overrides?: string;
}

interface ClassList {
  readonly roster: Roster;
  /** For each hand-in that an override's entry applies to, the only files that count. */
  readonly chosen: ReadonlyMap<HandIn, string[]>;
}

/** An entry is a file's name in the hand-in, its path as the report gives it, or a pattern. */
function filesNamed(entry: string, files: readonly HandedFile[]): string[] {
  const path = entry.normalize().replaceAll('\\', '/');
  const readings = [
    files.filter(({ name }) => name === path),
    files.filter(({ origin }) => `/${path}`.endsWith(`/${origin.normalize()}`)),
    files.filter(({ name }) => entryMatcher([path])(name)),
  ];
  return readings.find(({ length }) => length > 0)?.map(({ name }) => name) ?? [];
}

async function chosenFiles(
  { roster, errorAt }: Overridden,
  handIns: readonly HandIn[],
  scratch: string,
): Promise<Map<HandIn, string[]>> {
  const byFolder = new Map(folderNames(handIns).map((folder, index) => [folder, handIns[index]!]));
  const chosen = new Map<HandIn, string[]>();
  for (const member of roster.members) {
    const { student, group, override } = member;
    if (!override?.entry) continue;
    const own = member.handIns.map((folder) => byFolder.get(folder)!);
    const all: string[] = [];
    for (const handIn of own) {
      const files = (await unpack(handIn, scratch)).files.filter(({ name }) => isCode(name));
      const names = filesNamed(override.entry, files);
      if (String(chosen.get(handIn) ?? names) !== String(names)) {
        const hint = 'a group has one file that counts';
        throw errorAt(member, `another member of ${group} has another entry`, hint);
      }
      chosen.set(handIn, names);
      all.push(...files.map(({ name }) => name));
    }
    if (own.some((handIn) => chosen.get(handIn)!.length > 0)) continue;
    const hint = all.length > 0 ? `the code is ${someOf(all)}` : 'no code was handed in';
    throw errorAt(member, `${student} has no file "${override.entry}"`, hint);
  }
  return chosen;
}

/** Throws an `InputError` or a `UsageError`. */
export async function readClassList(
  handIns: readonly HandIn[],
  exercise: Exercise,
  options: ClassListOptions,
  scratch: string,
): Promise<ClassList> {
  const { sheet, groups, overrides, column = exercise.column, outOf = exercise.outOf } = options;
  if (options.column !== undefined && sheet === undefined)
    throw new UsageError('--column names a column of the gradebook, so it needs --sheet FILE');
  const roster = enrol(handIns, { sheet, groups, column, outOf });
  if (overrides === undefined) return { roster, chosen: new Map() };
  const overridden = withOverrides(roster, overrides);
  return { ...overridden, chosen: await chosenFiles(overridden, handIns, scratch) };
}

/** The code in the folders and archives that a course handed out. Throws an `InputError`. */
export async function readGiven(paths: readonly string[], scratch: string): Promise<CodeFile[]> {
  const code: CodeFile[] = [];
  for (const path of paths) {
    const copy = await unpack((await openSubmission(path, scratch)).handIns[0]!, scratch);
    if (copy.obstacles.length > 0) throw inputError(path, copy.obstacles[0]!);
    const found = readCode(copy, isSource);
    const hint = '--given names the code that the course handed out';
    if (found.length === 0) throw inputError(path, 'it holds no code', hint);
    code.push(...found);
  }
  return code;
}
