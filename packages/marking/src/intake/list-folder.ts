import { createReadStream, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inputError } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import { emptyEntry, HAND_IN_LIMITS, IS_LINK, IS_SPECIAL, isClutter, type Entry } from './entry.ts';

function entriesBelow(root: string, folder: readonly string[]): Entry[] {
  const names = readdirSync(join(root, ...folder)).filter((name) => !isClutter(name));
  return names.sort().flatMap((name) => {
    const path = [...folder, name];
    const file = join(root, ...path);
    try {
      const stats = lstatSync(file);
      if (stats.isFile()) {
        return { path, isFolder: false, size: stats.size, open: () => createReadStream(file) };
      }
      if (!stats.isDirectory()) {
        return emptyEntry(path, { refusal: stats.isSymbolicLink() ? IS_LINK : IS_SPECIAL });
      }
      if (path.length > HAND_IN_LIMITS.depth) {
        return emptyEntry(path, { refusal: `is more than ${HAND_IN_LIMITS.depth} folders deep` });
      }
      return [emptyEntry(path, { isFolder: true }), ...entriesBelow(root, path)];
    } catch (error) {
      return emptyEntry(path, { refusal: `cannot be read: ${fileErrorCause(error)}` });
    }
  });
}

/** All below a folder, in the same order on every machine. It opens no file and follows no link. */
export function listFolder(root: string): Entry[] {
  try {
    return entriesBelow(root, []);
  } catch (error) {
    throw inputError(root, `cannot read it: ${fileErrorCause(error)}`);
  }
}
