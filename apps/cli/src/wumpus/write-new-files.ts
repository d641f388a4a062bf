import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';

/** Writes each name's text into a folder: all of them, or none. It overwrites nothing. */
export function writeNewFiles(folder: string, files: Iterable<readonly [string, string]>): void {
  const written: string[] = [];
  let path = folder;
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of files) {
      path = join(folder, name);
      writeFileSync(path, '', { flag: 'wx' });
      written.push(path);
      writeFileSync(path, text);
    }
  } catch (error) {
    for (const each of written) rmSync(each, { force: true });
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    const cause = exists ? 'a file of that name exists already' : fileErrorCause(error);
    throw new UsageError(`cannot write ${path}: ${cause}. Nothing was written.`);
  }
}
