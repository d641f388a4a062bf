import { appendFileSync, closeSync, mkdtempSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { withCommas } from '@robotwar/core/internal/support';
import { isClutter, isUnneeded } from '../clutter.ts';
import { HAND_IN_LIMITS, type ArchiveLimits } from '../limits.ts';
import { listedFile, type ListedFile } from '../listed-file.ts';
import { distinctNames, type StoredName } from '../names.ts';

/** Says why an archive stays shut although it may be sound, as in "needs a password". */
export class ShutArchive extends Error {}

export function readRange(file: string, start: number, size: number): Uint8Array {
  const [descriptor, bytes] = [openSync(file, 'r'), new Uint8Array(size)];
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, size, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Gathers what the reader of any format finds in one archive. */
export class Contents {
  readonly files: ListedFile[] = [];
  /** Whether the reader had to put a sign in place of a letter, so that two names may be alike. */
  hasLostLetters = false;
  /** How much of the limits is used. */
  readonly used = { files: 0, bytes: 0 };
  readonly #nameIn = distinctNames();
  #spool: string | undefined;
  #spooled = 0;

  constructor(
    private readonly scratch: string,
    private readonly limits: ArchiveLimits,
  ) {}

  /** `parts` is the stored name, split at its separators. */
  add(parts: readonly StoredName[], facts: Partial<ListedFile>): void {
    if (++this.used.files > this.limits.mostFiles)
      throw new ShutArchive(`holds more than ${withCommas(this.limits.mostFiles)} files`);
    const path: string[] = [];
    for (const part of parts) {
      if (part.text === '..') path.push('..');
      else if (part.text !== '' && part.text !== '.') path.push(this.#nameIn(path, part));
    }
    if (path.length === 0) return;
    if (parts[0]!.text === '') path.unshift('..');
    const clutterAt = path.findIndex(isClutter);
    if (path.includes('..') || /^[a-z]:$/i.test(path[0]!))
      this.files.push(listedFile(path, { refusal: 'climbs out of its folder' }));
    else if (clutterAt < 0) this.files.push(listedFile(path, facts));
    // The folder may be all that tells of a student.
    else if (clutterAt > 0)
      this.files.push(listedFile(path.slice(0, clutterAt), { isFolder: true }));
  }

  /** For a format that is read once from its start: puts the content aside if it may be needed. */
  async addPassing(
    parts: readonly StoredName[],
    facts: Partial<ListedFile>,
    content: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ): Promise<void> {
    const { size = 0, isFolder, refusal } = facts;
    if ((this.used.bytes += size) > this.limits.mostBytes) {
      const megabytes = withCommas(Math.floor(this.limits.mostBytes / 1e6));
      throw new ShutArchive(`unpacks to more than ${megabytes} MB`);
    }
    const isClutterPart = ({ text }: StoredName): boolean => text !== '.' && isClutter(text);
    const isUnwanted = isFolder || isUnneeded(parts.at(-1)!.text) || parts.some(isClutterPart);
    if (isUnwanted || refusal || size > HAND_IN_LIMITS.archiveBytes) return this.add(parts, facts);
    const spool = (this.#spool ??= join(mkdtempSync(join(this.scratch, 'spool-')), 'contents'));
    const start = this.#spooled;
    for await (const chunk of content()) {
      appendFileSync(spool, chunk);
      this.#spooled += chunk.length;
    }
    if (this.#spooled - start !== size) throw new Error('a file in it is cut short');
    const read = async () => (size === 0 ? new Uint8Array() : readRange(spool, start, size));
    this.add(parts, { ...facts, read });
  }
}
