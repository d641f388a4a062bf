// All files of a hand-in, with those in its archives.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isCode } from '@robotwar/programs/internal/loading';
import { isUnneeded } from './clutter.ts';
import type { Upload } from './layouts.ts';
import { HAND_IN_ARCHIVES, HAND_IN_LIMITS } from './limits.ts';
import { ARCHIVE_ENDING, listArchive, whyNotOpened, type Archive } from './list-archive.ts';
import { IS_LINK, IS_SPECIAL, type ListedFile } from './listed-file.ts';

export interface GatheredFile {
  /** Its path in the hand-in, with forward slashes. An archive is a folder there. */
  readonly name: string;
  /** Below the download's root. */
  readonly origin: string;
  /** A later upload has a higher one. */
  readonly order: number;
  readonly source: ListedFile;
}

/** A name that every system takes. */
export const harmless = (name: string): string =>
  // eslint-disable-next-line no-control-regex
  name.normalize().replace(/[<>:"|?*\\\x00-\x1f]|^\.+$/g, '_');

export function isDiskFull(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOSPC' || code === 'EDQUOT';
}

/** Its files can be read until it is closed. */
export class Gathering {
  readonly files: GatheredFile[] = [];
  readonly unneeded: string[] = [];
  /** Sentences about links and pipes that do not have the name of code. */
  readonly skipped: string[] = [];
  readonly obstacles: string[] = [];
  readonly #archives: Archive[] = [];
  readonly #left = { ...HAND_IN_ARCHIVES, archives: HAND_IN_LIMITS.archives as number };

  constructor(private readonly scratch: string) {}

  /** Throws only when the disk is full. */
  async add({ entry: source, path, order }: Upload, origin: string, nesting = 0): Promise<void> {
    const name = path.map(harmless).join('/');
    const { refusal, isFolder } = source;
    if (isFolder || (name === '' && refusal === undefined)) return;
    if (isUnneeded(name)) return void this.unneeded.push(name);
    const isArchive = ARCHIVE_ENDING.test(name);
    if (refusal !== undefined) {
      const isNoFile = refusal === IS_LINK || refusal === IS_SPECIAL;
      const list = isNoFile && !isArchive && !isCode(name) ? this.skipped : this.obstacles;
      return void list.push(`${path.join('/') || origin} ${refusal}.`);
    }
    const file = { name, origin, order, source };
    if (isArchive) await this.#addArchive(file, nesting + 1);
    else this.files.push(file);
  }

  close(): void {
    for (const archive of this.#archives) archive.close();
  }

  #limitPassedBy({ size }: ListedFile, nesting: number): string | undefined {
    const { archives, archiveBytes, nesting: deepest } = HAND_IN_LIMITS;
    if (nesting > deepest) return `is more than ${deepest} archives deep`;
    if (size > archiveBytes) return `is larger than ${archiveBytes / 1e6} MB`;
    if (--this.#left.archives < 0) return `is not opened, as the limit is ${archives} archives`;
    if (size > this.#left.mostBytes) return 'is not opened, as the archives are too large together';
    return undefined;
  }

  async #open({ name, source }: GatheredFile): Promise<Archive | undefined> {
    try {
      const copy = join(mkdtempSync(join(this.scratch, 'archive-')), 'archive');
      writeFileSync(copy, await source.read());
      const archive = await listArchive(copy, this.scratch, this.#left);
      this.#archives.push(archive);
      this.#left.mostFiles -= archive.used.files;
      this.#left.mostBytes -= archive.used.bytes;
      return archive;
    } catch (error) {
      if (isDiskFull(error)) throw error;
      return void this.obstacles.push(`${name} ${whyNotOpened(error)}.`);
    } finally {
      this.#left.mostBytes -= source.size;
    }
  }

  async #addArchive(file: GatheredFile, nesting: number): Promise<void> {
    const { name, origin, order, source } = file;
    const limit = this.#limitPassedBy(source, nesting);
    if (limit !== undefined) return void this.obstacles.push(`${name} ${limit}.`);
    const { files = [], hasLostLetters } = (await this.#open(file)) ?? {};
    const mayBeImported = ({ path }: ListedFile): boolean =>
      isCode(path.at(-1)!) && /[*\ufffd]/.test(path.at(-1)!);
    if (hasLostLetters && files.some(mayBeImported))
      this.obstacles.push(`${name} holds code with a name that cannot be read in full.`);
    for (const entry of files) {
      const upload = { entry, path: [...name.split('/'), ...entry.path], order };
      await this.add(upload, [origin, ...entry.path].join('/'), nesting);
    }
  }
}
