import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listed, UsageError } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';

/**
 * Writes each name's text into a folder: all of them, or none. It overwrites nothing. `beside` may
 * then add files for the user's editor. Returns a sentence that names them all.
 */
export function writeNewFiles(
  folder: string,
  files: Record<string, string>,
  beside?: (folder: string) => string[],
): string {
  const written: string[] = [];
  let path = folder;
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      path = join(folder, name);
      writeFileSync(path, '', { flag: 'wx' });
      written.push(path);
      writeFileSync(path, text);
    }
    const added = beside?.(folder) ?? [];
    const also = added.length > 0 ? `, and for your editor ${listed(added)}` : '';
    return `Wrote ${listed(written)}${also}.`;
  } catch (error) {
    for (const each of written) rmSync(each, { force: true });
    const { code, path: failed = path } = error as NodeJS.ErrnoException;
    const cause = code === 'EEXIST' ? 'it exists already' : fileErrorCause(error);
    const undone = written.length > 0 ? '. The other new files were removed again.' : '';
    throw new UsageError(`cannot write ${failed}: ${cause}${undone}`);
  }
}
