import {
  copyFileSync,
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { decodeText, withCommas } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import { HAND_IN_LIMITS, isUnneeded, MOST_BYTES } from './entry.ts';
import type { HandIn, Upload } from './layouts.ts';
import { ARCHIVE_ENDING, FOREIGN_ARCHIVE_ENDING, listArchive, TooLarge } from './list-archive.ts';

export interface HandedFile {
  /** Below the private copy's folder, with forward slashes. An archive is a folder there. */
  readonly name: string;
  /** Below the download's root. */
  readonly origin: string;
  /** A later upload has a higher one. */
  readonly order: number;
}

/** A student's work in a private folder. */
export interface PrivateCopy {
  readonly home: string;
  readonly files: readonly HandedFile[];
  /** The names of the reports and the like, which are not copied. */
  readonly unneeded: readonly string[];
  /** Archives that could not be opened. */
  readonly notes: readonly string[];
}

/** A hand-in breaks a rule, and none of it is run. */
export class RefusedHandIn extends Error {}

/** An archive may be mostly clutter, such as node_modules, which the limits do not count. */
const CLUTTER_FACTOR = 20;

// eslint-disable-next-line no-control-regex
const harmless = (name: string): string => name.replace(/[<>:"|?*\\\x00-\x1f]|^\.+$/g, '_');

class Unpacker implements PrivateCopy {
  readonly files: HandedFile[] = [];
  readonly unneeded: string[] = [];
  readonly notes: string[] = [];
  #bytes = 0;
  #count = 0;

  constructor(
    readonly home: string,
    private readonly scratch: string,
  ) {}

  async add({ entry, path, order }: Upload, origin: string, nesting: number): Promise<void> {
    const name = path.map(harmless).join('/');
    if (entry.refusal)
      throw new RefusedHandIn(
        `${(path.length > 0 ? path : entry.path).join('/')} ${entry.refusal}`,
      );
    if (entry.isFolder || name === '') return;
    if (isUnneeded(name)) return void this.unneeded.push(name);
    if (FOREIGN_ARCHIVE_ENDING.test(name)) {
      return void this.notes.push(`${name} cannot be opened here: unpack it, or make it a .zip`);
    }
    this.#admit(name, entry.size);
    const isArchive = ARCHIVE_ENDING.test(name);
    const target = isArchive ? join(this.scratch, `archive-${this.#count}`) : join(this.home, name);
    try {
      mkdirSync(dirname(target), { recursive: true });
      await pipeline(await entry.open(), createWriteStream(target));
    } catch (error) {
      // That one is this machine's failing, and must cost no student a mark.
      if ((error as NodeJS.ErrnoException).code === 'ENOSPC') throw error;
      throw new RefusedHandIn(
        `${name} cannot be unpacked: ${fileErrorCause(error).replaceAll(this.home, '')}`,
      );
    }
    if (isArchive) await this.#addArchive(target, { name, origin, order }, nesting + 1);
    else this.files.push({ name, origin, order });
  }

  #admit(name: string, size: number): void {
    const { megabytes, files } = HAND_IN_LIMITS;
    if ((this.#bytes += size) > MOST_BYTES) {
      throw new RefusedHandIn(`with ${name} it unpacks to more than the limit of ${megabytes} MB`);
    }
    if (++this.#count > files)
      throw new RefusedHandIn(`it has more than the limit of ${withCommas(files)} files`);
  }

  async #addArchive(
    file: string,
    { name, origin, order }: HandedFile,
    nesting: number,
  ): Promise<void> {
    if (nesting > HAND_IN_LIMITS.nesting) {
      throw new RefusedHandIn(`${name} is more than ${HAND_IN_LIMITS.nesting} archives deep`);
    }
    const limits = {
      mostEntries: CLUTTER_FACTOR * HAND_IN_LIMITS.files,
      mostBytes: CLUTTER_FACTOR * MOST_BYTES,
    };
    const archive = await listArchive(file, name, { scratch: this.scratch, ...limits }).catch(
      (error: unknown) => {
        if (error instanceof TooLarge) throw new RefusedHandIn(`${name} ${error.message}`);
        this.notes.push(`${name} is damaged, and cannot be opened`);
      },
    );
    try {
      for (const entry of archive?.entries ?? []) {
        const upload = { entry, path: [...name.split('/'), ...entry.path], order };
        await this.add(upload, [origin, ...entry.path].join('/'), nesting);
      }
    } finally {
      archive?.close();
    }
  }
}

/** Java wants a public class in a file of its name, which "alice.java" or "MyAI (1).java" has lost. */
function namedForItsClass(home: string, file: HandedFile): HandedFile {
  if (!/\.java$/i.test(file.name)) return file;
  const text = decodeText(readFileSync(join(home, file.name)));
  const type = /^public (?:final |abstract )*class ([\p{L}\d_$]{1,100})/mu.exec(text)?.[1];
  const name = posix.join(posix.dirname(file.name), `${type}.java`);
  if (type === undefined || existsSync(join(home, name))) return file;
  renameSync(join(home, file.name), join(home, name));
  return { ...file, name };
}

/** Copies a hand-in into a new folder below `scratch`. Throws a `RefusedHandIn`. */
export async function unpack({ uploads }: HandIn, scratch: string): Promise<PrivateCopy> {
  const copy = new Unpacker(mkdtempSync(join(scratch, 'work-')), scratch);
  const { home, unneeded, notes } = copy;
  for (const upload of uploads) await copy.add(upload, upload.entry.path.join('/'), 0);
  for (const { alias, path } of uploads) {
    const file = copy.files.find(({ name }) => name === path[0]);
    if (!file || !alias || alias === file.name || /\.java$/i.test(alias)) continue;
    copyFileSync(join(home, file.name), join(home, harmless(alias)));
  }
  return { home, unneeded, notes, files: copy.files.map((file) => namedForItsClass(home, file)) };
}
