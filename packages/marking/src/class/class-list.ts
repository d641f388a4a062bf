// The teacher's sheet, groups and overrides, read and checked before any game is played.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import type { Exercise } from '@robotwar/exercises/internal/format';
import { isCode } from '@robotwar/programs/internal/loading';
import { entryMatcher } from '../choice/candidates.ts';
import type { HandIn } from '../intake/layouts.ts';
import { unpack, type HandedFile } from '../intake/unpack.ts';
import { someOf } from '../marks/words.ts';
import { enrol, type RosterOptions } from '../roster/enrol.ts';
import { withOverrides, type Overridden } from '../roster/overrides.ts';
import { folderNames, type Roster } from '../roster/roster.ts';
import { removeFolder } from './remove-folder.ts';

export interface ClassListOptions extends RosterOptions {
  readonly overrides?: string;
}

export interface ClassList {
  readonly roster: Roster;
  /** For each hand-in that an override's entry applies to, the only files that count. */
  readonly chosen: ReadonlyMap<HandIn, readonly string[]>;
  /** The files that were read. */
  readonly inputs: readonly string[];
}

async function codeIn(handIn: HandIn, scratch: string): Promise<HandedFile[]> {
  const folder = mkdtempSync(join(scratch, 'chosen-'));
  const { files } = await unpack(handIn, folder);
  removeFolder(folder);
  return files.filter(({ name }) => isCode(name));
}

/** An entry is a file's name in the hand-in, its path as the report gives it, or a pattern. */
function filesNamed(entry: string, files: readonly HandedFile[]): string[] {
  const path = entry.normalize().replaceAll('\\', '/');
  const tests: ((file: HandedFile) => boolean)[] = [
    ({ name }) => name === path,
    ({ origin }) => `/${path}`.endsWith(`/${origin.normalize()}`),
    ({ name }) => entryMatcher([path])(name),
  ];
  return (tests.map((test) => files.filter(test)).find((found) => found.length > 0) ?? []).map(
    ({ name }) => name,
  );
}

async function chosenFiles(
  { roster, errorAt }: Overridden,
  handIns: readonly HandIn[],
  scratch: string,
): Promise<Map<HandIn, string[]>> {
  const byFolder = new Map(folderNames(handIns).map((folder, index) => [folder, handIns[index]!]));
  const chosen = new Map<HandIn, string[]>();
  for (const member of roster.members) {
    const entry = member.override?.entry;
    if (!entry) continue;
    const all: string[] = [];
    let isFound = false;
    for (const handIn of member.handIns.map((folder) => byFolder.get(folder)!)) {
      const files = await codeIn(handIn, scratch);
      const names = filesNamed(entry, files);
      if (String(chosen.get(handIn) ?? names) !== String(names))
        throw errorAt(
          member,
          `another member of ${member.group} has another entry`,
          'a group has one file that counts',
        );
      chosen.set(handIn, names);
      all.push(...files.map(({ name }) => name));
      isFound ||= names.length > 0;
    }
    if (!isFound)
      throw errorAt(
        member,
        `${member.student} has no file "${entry}"`,
        all.length > 0 ? `the code is ${someOf(all)}` : 'no code was handed in',
      );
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
  const inputs = [sheet, groups, overrides].filter((path) => path !== undefined);
  if (overrides === undefined) return { roster, inputs, chosen: new Map() };
  const overridden = withOverrides(roster, overrides);
  return {
    roster: overridden.roster,
    inputs,
    chosen: await chosenFiles(overridden, handIns, scratch),
  };
}
