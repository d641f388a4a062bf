import { createReadStream, createWriteStream, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { decodeText, withCommas } from '@robotwar/core/internal/support';
import { extract } from 'tar-stream';
import { openPromise } from 'yauzl';
import {
  emptyEntry,
  IS_LINK,
  IS_SPECIAL,
  isClutter,
  isUnneeded,
  MOST_BYTES,
  type Entry,
} from './entry.ts';

export const ARCHIVE_ENDING = /\.(zip|tar|tar\.gz|tgz)$/i;
export const FOREIGN_ARCHIVE_ENDING = /\.(rar|7z|tar\.(bz2|xz|zst))$/i;

export interface Archive {
  readonly entries: readonly Entry[];
  close(): void;
}

export interface ArchiveOptions {
  /** A folder for what cannot be read later from the archive itself. */
  readonly scratch: string;
  /** These two count clutter too, as it takes time to pass over. */
  readonly mostEntries: number;
  readonly mostBytes: number;
}

/** An archive is past a limit. Any other error means that it is damaged. */
export class TooLarge extends Error {}

const UNIX_KIND = { mask: 0o170000, file: 0o100000, folder: 0o040000, link: 0o120000 } as const;

/** Undefined for clutter. */
function entryNamed(name: string, facts: Partial<Entry>): Entry | undefined {
  const path = name
    .normalize()
    .split(/[/\\]/)
    .filter((part) => part !== '' && part !== '.');
  if (path.includes('..') || /^([/\\]|[a-z]:[/\\])/i.test(name)) {
    const top = /^[/\\]/.test(name) ? ['..'] : [];
    return emptyEntry([...top, ...path], { refusal: 'climbs out of its folder' });
  }
  return path.length === 0 || path.some(isClutter) ? undefined : emptyEntry(path, facts);
}

function checkCount(count: number, { mostEntries }: ArchiveOptions): void {
  if (count > mostEntries) throw new TooLarge(`holds more than ${withCommas(mostEntries)} files`);
}

async function listZip(file: string, options: ArchiveOptions): Promise<Archive> {
  // The library's own decoding gives up the whole archive for one name that climbs.
  const zip = await openPromise(file, { autoClose: false, decodeStrings: false });
  const entries: Entry[] = [];
  try {
    checkCount(zip.entryCount, options);
    for await (const item of zip.eachEntry()) {
      const name = decodeText(item.fileNameRaw);
      const kind = (item.externalFileAttributes >>> 16) & UNIX_KIND.mask;
      const isPlain = kind === 0 || kind === UNIX_KIND.file || kind === UNIX_KIND.folder;
      const oddKind = kind === UNIX_KIND.link ? IS_LINK : IS_SPECIAL;
      const entry = entryNamed(name, {
        isFolder: /[/\\]$/.test(name),
        // Reading fails as soon as it passes this.
        size: item.uncompressedSize,
        refusal: isPlain ? (item.isEncrypted() ? 'needs a password' : undefined) : oddKind,
        open: () => zip.openReadStreamPromise(item),
      });
      if (entry) entries.push(entry);
    }
  } catch (error) {
    zip.close();
    throw error;
  }
  return { entries, close: () => zip.close() };
}

async function listTar(file: string, isPacked: boolean, options: ArchiveOptions): Promise<Archive> {
  const spool = mkdtempSync(join(options.scratch, 'tar-'));
  const tar = extract();
  const streams = [createReadStream(file), ...(isPacked ? [createGunzip()] : []), tar as never];
  // A failure also ends the loop below, which reports it.
  void pipeline(streams).catch(() => undefined);
  const entries: Entry[] = [];
  let [count, bytes] = [0, 0];
  for await (const item of tar) {
    const { name, type, size = 0 } = item.header;
    checkCount(++count, options);
    if ((bytes += size) > options.mostBytes) {
      throw new TooLarge(`unpacks to more than ${withCommas(options.mostBytes / 1e6)} MB`);
    }
    const copy = join(spool, String(count));
    const isPlain = type === 'file' || type === 'directory';
    const entry = entryNamed(name, {
      isFolder: type === 'directory',
      size,
      refusal: isPlain ? undefined : /link/.test(String(type)) ? IS_LINK : IS_SPECIAL,
      open: () => createReadStream(copy),
    });
    if (entry) entries.push(entry);
    const isWanted = entry && type === 'file' && size <= MOST_BYTES && !isUnneeded(name);
    if (isWanted) await pipeline(item as AsyncIterable<Uint8Array>, createWriteStream(copy));
    else item.resume();
  }
  return { entries, close: () => undefined };
}

/** Lists a file, which is the kind of archive that `name` says. */
export function listArchive(file: string, name: string, options: ArchiveOptions): Promise<Archive> {
  return /\.zip$/i.test(name) ? listZip(file, options) : listTar(file, /gz$/i.test(name), options);
}
