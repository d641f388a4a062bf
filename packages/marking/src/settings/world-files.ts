import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@robotwar/core';
import { counted, inputError, UsageError } from '@robotwar/core/internal/support';
import { fileErrorCause, Input, isFolder } from '@robotwar/programs/internal/system';
import { parseWorlds, type RulesName, type WorldFile } from '@robotwar/wumpus';
import { MAX_WORLD_FILE_BYTES } from '@robotwar/wumpus/internal/formats';

export interface ReadCave extends WorldFile {
  readonly file: string;
  /** Its number from 1, if the file holds several. */
  readonly cave?: number;
}

export type NamedWorld = Pick<ReadCave, 'file' | 'cave' | 'world'>;

/** What editors, archivers and operating systems leave beside the worlds. */
const IGNORED = /^(\.|readme|licen[cs]e|__macosx$|thumbs\.db$|desktop\.ini$)|(\.md|\.bak|~)$/i;
const MOST_REPORTED = 10;

/** The caves of a file, or only the one with the number `cave`. */
export function readCaves(path: string, wanted: { rules?: RulesName; cave?: number }): ReadCave[] {
  const { rules, cave } = wanted;
  const input = new Input(path);
  const file = input.name;
  const caves = parseWorlds(input.bytes(MAX_WORLD_FILE_BYTES), { file, rules }).map(
    (each, index, all) => ({ ...each, file, ...(all.length > 1 && { cave: index + 1 }) }),
  );
  if (cave === undefined) return caves;
  if (cave <= caves.length) return [caves[cave - 1]!];
  throw new UsageError(`there is no cave ${cave}: ${file} holds ${counted(caves.length, 'cave')}`);
}

/** In an order that is the same on every machine. Links to folders are not followed. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !IGNORED.test(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return filesIn(path);
        return entry.isFile() || (entry.isSymbolicLink() && !isFolder(path)) ? path : [];
      });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw inputError(folder, `cannot read it: ${fileErrorCause(error)}`);
  }
}

function listFiles(path: string): string[] {
  const files = path !== '-' && isFolder(path) ? filesIn(path) : [path];
  if (files.length === 0) throw inputError(path, 'this folder holds no world file');
  return files;
}

/** Reads every world, or none: a score on some of the files would pass for one on all. */
export function readWorlds(
  paths: readonly string[],
  asked: RulesName | undefined,
): { rules: RulesName; worlds: NamedWorld[] } {
  const files = paths.flatMap(listFiles);
  const failures: string[] = [];
  const read = files.flatMap((file) => {
    try {
      return readCaves(file, { rules: asked });
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      failures.push(error.message);
      return [];
    }
  });
  const summary = `${failures.length} of ${counted(files.length, 'world file')} cannot be used`;
  if (failures[0]) throw new UsageError([summary, ...failures.slice(0, MOST_REPORTED)].join('\n'));
  const first = read[0]!;
  const other = read.find(({ rules }) => rules !== first.rules);
  const worlds = read.map(({ file, cave, world }) => ({ file, cave, world }));
  if (other === undefined) return { rules: first.rules, worlds };
  const problem = `${first.file} is a ${first.rules} world but ${other.file} is a ${other.rules} one`;
  throw new UsageError(`${problem}: score them apart, or choose one rule set with --rules`);
}
