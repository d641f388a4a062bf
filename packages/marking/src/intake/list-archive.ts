import { fileErrorCause } from '@robotwar/programs/internal/system';
import { Contents, readRange, ShutArchive } from './archives/contents.ts';
import { withoutEnvironments } from './clutter.ts';
import type { ArchiveLimits } from './limits.ts';
import type { ListedFile } from './listed-file.ts';
import { byCodeUnits } from './names.ts';

export const ARCHIVE_ENDING = /\.(zip|7z|rar|tar(\.(gz|bz2|xz|zst))?|tgz)$/i;

export interface Archive extends Pick<Contents, 'hasLostLetters' | 'used'> {
  /** By name, whatever their order in the archive. */
  readonly files: readonly ListedFile[];
  close(): void;
}

/** The first bytes decide, since students rename a rar to the zip that was asked for. */
async function read(file: string, contents: Contents): Promise<() => void> {
  const start = Buffer.from(await readRange(file, 0, 262)).toString('latin1');
  const isGzip = start.startsWith('\x1f\x8b');
  const isTar = start.startsWith('ustar', 257);
  // Each library is loaded only when a download needs it.
  if (start.startsWith('PK') && !isTar)
    return (await import('./archives/zip.ts')).readZip(file, contents);
  if (isGzip || isTar) await (await import('./archives/tar.ts')).readTar(file, isGzip, contents);
  else await (await import('./archives/libarchive.ts')).readWithLibarchive(file, contents);
  return () => undefined;
}

/** `scratch` is a folder for what cannot be read later from the archive itself. */
export async function listArchive(
  file: string,
  scratch: string,
  limits: ArchiveLimits,
): Promise<Archive> {
  const contents = new Contents(scratch, limits);
  const close = await read(file, contents);
  const files = withoutEnvironments(contents.files).sort((a, b) =>
    byCodeUnits(a.path.join('\0'), b.path.join('\0')),
  );
  return { files, close, hasLostLetters: contents.hasLostLetters, used: contents.used };
}

/** What an error of `listArchive` says of the archive, as in "needs a password". */
export function whyNotOpened(error: unknown): string {
  if (error instanceof ShutArchive) return error.message;
  const isThisMachines = (error as NodeJS.ErrnoException).syscall !== undefined;
  return isThisMachines
    ? `cannot be unpacked: ${fileErrorCause(error)}`
    : 'is damaged, or packed in a way that robotwar cannot open';
}
