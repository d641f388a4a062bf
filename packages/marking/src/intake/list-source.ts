import { statSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { inputError } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import { CLASS_ARCHIVE } from './limits.ts';
import { ARCHIVE_ENDING, listArchive, whyNotOpened } from './list-archive.ts';
import { listFolder } from './list-folder.ts';
import { listedFile, type ListedFile } from './listed-file.ts';

export interface Listing {
  /** What the paths of its files start from. */
  readonly root: string;
  readonly files: readonly ListedFile[];
  readonly isArchive: boolean;
  readonly hasLostLetters: boolean;
  close(): void;
}

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw inputError(path, `cannot read it: ${fileErrorCause(error)}`);
  }
}

/** Lists a folder, an archive or a lone file that the user has named. Throws an `InputError`. */
export async function listSource(path: string, scratch: string): Promise<Listing> {
  const stats = statOf(path);
  const plain = { isArchive: false, hasLostLetters: false, close: (): void => undefined };
  if (stats.isDirectory()) return { ...plain, root: path, files: listFolder(path) };
  if (!stats.isFile())
    throw inputError(path, 'this cannot be opened', 'give a folder or an archive');
  if (!ARCHIVE_ENDING.test(path)) {
    const file = listedFile([basename(path)], { size: stats.size, read: () => readFile(path) });
    return { ...plain, root: dirname(path), files: [file] };
  }
  try {
    return { ...(await listArchive(path, scratch, CLASS_ARCHIVE)), root: path, isArchive: true };
  } catch (error) {
    const hint = 'download it again, or unpack it and give the folder';
    throw inputError(path, `this archive ${whyNotOpened(error)}`, hint);
  }
}
