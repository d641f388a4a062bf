import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { decodeText, withCommas } from '@robotwar/core/internal/support';
import { fileErrorCause, fingerprintOf } from '@robotwar/programs/internal/system';
import { Gathering, harmless, isDiskFull, type GatheredFile } from './gather.ts';
import type { HandIn, Upload } from './layouts.ts';
import { HAND_IN_LIMITS } from './limits.ts';
import { byCodeUnits, freeName } from './names.ts';
import { isSource, withinLimits } from './within-limits.ts';

export interface HandedFile extends Omit<GatheredFile, 'source'> {
  /** The SHA-256 of its content. */
  readonly hash: string;
}

/** A student's work in a private folder. */
export interface PrivateCopy {
  readonly home: string;
  /** Sorted by name, which is their path below `home`. */
  readonly files: readonly HandedFile[];
  /** The names of the reports and the like, which are not copied. */
  readonly unneeded: readonly string[];
  /** Remarks on what is unlikely to change the mark, such as a link that is not followed. */
  readonly notes: readonly string[];
  /** Sentences on what could not be opened or passed a limit. The student's work may be in it. */
  readonly obstacles: readonly string[];
  /** How many data files were too many to be copied. */
  readonly leftOut: number;
  /** Changes with all of the above but `home` and the origins. */
  readonly digest: string;
}

type Findings = Omit<PrivateCopy, 'digest'>;

const MOST_REMARKS = 5;

const hashOf = (content: Uint8Array): string => createHash('sha256').update(content).digest('hex');

function firstFew(remarks: readonly string[], rest: (count: string) => string): string[] {
  const sorted = remarks.toSorted();
  if (sorted.length <= MOST_REMARKS) return sorted;
  const shown = MOST_REMARKS - 1;
  return [...sorted.slice(0, shown), rest(withCommas(sorted.length - shown))];
}

function leftOutFor(limit: string, files: readonly GatheredFile[]): string[] {
  if (files.length === 0) return [];
  const others = files.length === 1 ? 'is' : `and ${withCommas(files.length - 1)} more are`;
  return [`${files[0]!.name} ${others} left out, as the limit is ${limit}`];
}

/** Java wants a public class in a file of its name, which "alice.java" or "MyAI (1).java" has lost. */
function namedForItsClass(home: string, file: HandedFile): HandedFile {
  if (!/\.java$/i.test(file.name)) return file;
  const text = decodeText(fs.readFileSync(join(home, file.name)));
  const type = /^public (?:final |abstract )*class ([\p{L}\d_$]{1,100})/mu.exec(text)?.[1];
  const name = posix.join(posix.dirname(file.name), `${type}.java`);
  if (type === undefined || fs.existsSync(join(home, name))) return file;
  fs.renameSync(join(home, file.name), join(home, name));
  return { ...file, name };
}

/** Copies files into a folder, and never one over another. */
class Copier {
  readonly files: HandedFile[] = [];
  readonly notes: string[] = [];
  readonly obstacles: string[] = [];

  constructor(private readonly home: string) {}

  async copy(gathered: readonly GatheredFile[]): Promise<void> {
    const read: (HandedFile & { content: Uint8Array })[] = [];
    for (const { source, ...file } of gathered) {
      try {
        const content = await source.read();
        read.push({ ...file, content, hash: hashOf(content) });
      } catch (error) {
        this.#fail(file.name, error);
      }
    }
    // Backwards, a folder's files come before a file that has the folder's name.
    read.sort((a, b) => byCodeUnits(b.name, a.name) || byCodeUnits(a.hash, b.hash));
    for (const { content, ...file } of read) {
      try {
        this.#write(file, content);
      } catch (error) {
        this.#fail(file.name, error);
      }
    }
  }

  /** Canvas' "-2" may have been the student's own, and be imported. */
  addAliases(uploads: readonly Upload[]): void {
    for (const { alias, path } of uploads) {
      if (alias === undefined || /\.java$/i.test(alias)) continue;
      const file = this.files.find(({ name }) => name === harmless(path[0]!));
      const target = join(this.home, harmless(alias));
      if (file && !fs.existsSync(target)) fs.copyFileSync(join(this.home, file.name), target);
    }
  }

  #write(file: HandedFile, content: Uint8Array): void {
    const name = freeName(file.name, (each) => fs.existsSync(join(this.home, each)));
    fs.mkdirSync(dirname(join(this.home, name)), { recursive: true });
    fs.writeFileSync(join(this.home, name), content);
    if (name !== file.name) this.notes.push(`a second ${file.name} is kept as ${name}`);
    this.files.push({ ...file, name });
  }

  #fail(name: string, error: unknown): void {
    if (isDiskFull(error)) throw error;
    const cause = fileErrorCause(error).replaceAll(this.home, '');
    this.obstacles.push(`${name} cannot be unpacked: ${cause}.`);
  }
}

async function copyOut(
  gathering: Gathering,
  uploads: readonly Upload[],
  home: string,
): Promise<Findings> {
  const { kept, tooMany, tooLarge } = withinLimits(gathering.files);
  const copier = new Copier(home);
  await copier.copy(kept);
  copier.addAliases(uploads);
  const files = copier.files
    .map((file) => namedForItsClass(home, file))
    .sort((a, b) => byCodeUnits(a.name, b.name));
  const fileLimit = `${withCommas(HAND_IN_LIMITS.files)} files`;
  const data = tooMany.filter((file) => !isSource(file));
  const overLimits = [
    ...leftOutFor(fileLimit, tooMany.filter(isSource)),
    ...leftOutFor(`${HAND_IN_LIMITS.bytes / 1e6} MB`, tooLarge),
  ];
  // Where there is no code, a link may be what leads to it.
  const hasCode = files.some(isSource);
  const obstacles = [
    ...gathering.obstacles,
    ...(hasCode ? [] : gathering.skipped),
    ...copier.obstacles,
    ...overLimits.map((text) => `${text}.`),
  ];
  const notes = [
    ...(hasCode ? gathering.skipped.map((sentence) => sentence.slice(0, -1)) : []),
    ...copier.notes,
  ];
  return {
    home,
    files,
    unneeded: gathering.unneeded.toSorted(),
    notes: [
      ...firstFew(notes, (count) => `the like goes for ${count} more files`),
      ...leftOutFor(fileLimit, data),
    ],
    obstacles: firstFew(obstacles, (count) => `${count} more files cannot be unpacked.`),
    leftOut: data.length,
  };
}

function withDigest(findings: Findings): PrivateCopy {
  const { files, unneeded, notes, obstacles } = findings;
  const orders = [...new Set(files.map(({ order }) => order))].sort((a, b) => a - b);
  const contents = files.map(({ name, hash, order }) => [name, hash, orders.indexOf(order)]);
  return { ...findings, digest: fingerprintOf([contents, unneeded, notes, obstacles]) };
}

/** Copies a hand-in into a new folder below `scratch`. What goes wrong is among its `obstacles`. */
export async function unpack({ uploads }: HandIn, scratch: string): Promise<PrivateCopy> {
  const gathering = new Gathering(scratch);
  try {
    for (const upload of uploads) await gathering.add(upload, upload.entry.path.join('/'));
    return withDigest(await copyOut(gathering, uploads, fs.mkdtempSync(join(scratch, 'work-'))));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    // Part of a hand-in must not be marked as if it were all.
    const obstacles = [`The hand-in cannot be unpacked: ${fileErrorCause(error)}.`];
    return withDigest({ home: scratch, files: [], unneeded: [], notes: [], obstacles, leftOut: 0 });
  } finally {
    gathering.close();
  }
}
