import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@robotwar/core';
import {
  counted,
  formatDiagnostics,
  inputError,
  UsageError,
} from '@robotwar/core/internal/support';
import { fileErrorCause, isFolder } from '@robotwar/programs/internal/system';
import type { RulesName, World } from '@robotwar/wumpus';
import { readCaves } from './cave-files.ts';

export interface NamedWorld {
  readonly file: string;
  readonly cave?: number;
  readonly world: World;
}

/** What editors, archivers and operating systems leave beside the worlds. */
const IGNORED = /^(\.|readme|licen[cs]e|__macosx$|thumbs\.db$|desktop\.ini$)|(\.md|\.bak|~)$/i;
const MOST_REPORTED = 10;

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
  let failures = 0;
  const read = files.flatMap((file) => {
    try {
      return readCaves(file, { rules: asked });
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      if (++failures <= MOST_REPORTED)
        console.error(formatDiagnostics(error.file, error.diagnostics));
      return [];
    }
  });
  if (failures > 0) {
    throw new UsageError(`${failures} of ${counted(files.length, 'world file')} cannot be used`);
  }
  const first = read[0]!;
  const other = read.find(({ rules }) => rules !== first.rules);
  if (other) {
    throw new UsageError(
      `${first.file} is a ${first.rules} world but ${other.file} is a ${other.rules} one: ` +
        'score them apart, or choose one rule set with --rules',
    );
  }
  return {
    rules: first.rules,
    worlds: read.map(({ file, cave, world }) => ({ file, cave, world })),
  };
}
