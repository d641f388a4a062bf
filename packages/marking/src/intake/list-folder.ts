import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { decodeText, inputError } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import { isClutter, withoutEnvironments } from './clutter.ts';
import { HAND_IN_LIMITS } from './limits.ts';
import { IS_LINK, IS_SPECIAL, listedFile, type ListedFile } from './listed-file.ts';
import { distinctNames } from './names.ts';

/** Places on the disk are bytes, since a name that is not UTF-8 cannot be opened as a string. */
function filesBelow(place: Buffer, folder: readonly string[]): ListedFile[] {
  const nameIn = distinctNames();
  const stored = readdirSync(place, 'buffer').sort(Buffer.compare);
  return stored.flatMap((bytes) => {
    const name = nameIn([], { text: decodeText(bytes), spelling: bytes.toString('latin1') });
    if (isClutter(name)) return [];
    const path = [...folder, name];
    const file = Buffer.concat([place, Buffer.from(sep), bytes]);
    try {
      const stats = lstatSync(file);
      if (stats.isFile())
        return listedFile(path, { size: stats.size, read: async () => readFileSync(file) });
      if (!stats.isDirectory())
        return listedFile(path, { refusal: stats.isSymbolicLink() ? IS_LINK : IS_SPECIAL });
      if (path.length > HAND_IN_LIMITS.depth)
        return listedFile(path, { refusal: `is more than ${HAND_IN_LIMITS.depth} folders deep` });
      return [listedFile(path, { isFolder: true }), ...filesBelow(file, path)];
    } catch (error) {
      return listedFile(path, { refusal: `cannot be read: ${fileErrorCause(error)}` });
    }
  });
}

/** All below a folder, in the same order on every machine. It opens no file and follows no link. */
export function listFolder(root: string): ListedFile[] {
  try {
    return withoutEnvironments(filesBelow(Buffer.from(root), []));
  } catch (error) {
    throw inputError(root, `cannot read it: ${fileErrorCause(error)}`);
  }
}
