import { fileErrorCause } from '@robotwar/programs/internal/system';
import { Contents, readRange, ShutArchive } from './archives/contents.ts';
import { withoutEnvironments } from './clutter.ts';
import type { ArchiveLimits } from './limits.ts';
import { byCodeUnits } from './names.ts';

export const ARCHIVE_ENDING = /\.(zip|7z|rar|tar(\.(gz|bz2|xz|zst))?|tgz)$/i;

/** The files come by name. `scratch` is a folder for what cannot be read later from the archive. */
export async function listArchive(
  file: string,
  scratch: string,
  limits: ArchiveLimits,
): Promise<Pick<Contents, 'files' | 'hasLostLetters' | 'used'>> {
  const contents = new Contents(scratch, limits);
  // The first bytes decide, since students rename a rar to the zip that was asked for.
  const start = Buffer.from(readRange(file, 0, 262)).toString('latin1');
  const isGzip = start.startsWith('\x1f\x8b');
  // Each library is loaded only when a download needs it.
  if (isGzip || start.startsWith('ustar', 257))
    await (await import('./archives/tar.ts')).readTar(file, isGzip, contents);
  else if (start.startsWith('PK'))
    await (await import('./archives/zip.ts')).readZip(file, contents);
  else await (await import('./archives/libarchive.ts')).readWithLibarchive(file, contents);
  const files = withoutEnvironments(contents.files);
  files.sort((a, b) => byCodeUnits(a.path.join('\0'), b.path.join('\0')));
  return { ...contents, files };
}

/** What an error of `listArchive` says of the archive, as in "needs a password". */
export function whyNotOpened(error: unknown): string {
  if (error instanceof ShutArchive) return error.message;
  if ((error as NodeJS.ErrnoException).syscall)
    return `cannot be unpacked: ${fileErrorCause(error)}`;
  return 'is damaged, or packed in a way that robotwar cannot open';
}
