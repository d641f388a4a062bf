import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { decodeText, withCommas } from '@robotwar/core/internal/support';
import { fileErrorCause, fingerprintOf } from '@robotwar/programs/internal/system';
import { isSource } from './clutter.ts';
import { Gathering, throwIfDiskIsFull, withinLimits, type GatheredFile } from './gather.ts';
import type { HandIn } from './layouts.ts';
import { HAND_IN_LIMITS } from './limits.ts';
import { byCodeUnits, freeName, harmless } from './names.ts';

export interface HandedFile extends Omit<GatheredFile, 'entry'> {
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
  /** Clauses on what is unlikely to change the mark, such as a link that is not followed. */
  readonly notes: readonly string[];
  /** Clauses on what could not be opened or passed a limit. The student's work may be in it. */
  readonly obstacles: readonly string[];
  /** How many data files were too many to be copied. */
  readonly leftOut: number;
}

const MOST_REMARKS = 5;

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
async function copyInto(home: string, gathered: readonly GatheredFile[]) {
  const [files, renamed, failed]: [HandedFile[], string[], string[]] = [[], [], []];
  function fail(name: string, error: unknown): undefined {
    throwIfDiskIsFull(error);
    failed.push(`${name} cannot be unpacked: ${fileErrorCause(error).replaceAll(home, '')}`);
  }
  const read: (HandedFile & { content: Uint8Array })[] = [];
  for (const { entry, ...file } of gathered) {
    const content = await entry.read().catch((error: unknown) => fail(file.name, error));
    if (content) read.push({ ...file, content, hash: hash('sha256', content) });
  }
  // Backwards, a folder's files come before a file that has the folder's name.
  read.sort((a, b) => byCodeUnits(b.name, a.name) || byCodeUnits(a.hash, b.hash));
  for (const { content, ...file } of read) {
    try {
      const name = freeName(file.name, (each) => fs.existsSync(join(home, each)));
      fs.mkdirSync(dirname(join(home, name)), { recursive: true });
      fs.writeFileSync(join(home, name), content);
      if (name !== file.name) renamed.push(`a second ${file.name} is kept as ${name}`);
      files.push({ ...file, name });
    } catch (error) {
      fail(file.name, error);
    }
  }
  return { files, renamed, failed };
}

async function copyOut({ uploads }: HandIn, scratch: string): Promise<PrivateCopy> {
  const found = new Gathering(scratch);
  for (const upload of uploads) await found.add(upload, upload.entry.path.join('/'));
  const { kept, tooMany, tooLarge } = withinLimits(found.files);
  const home = fs.mkdtempSync(join(scratch, 'work-'));
  const { files, renamed, failed } = await copyInto(home, kept);
  for (const { alias, path } of uploads) {
    if (alias === undefined || /\.java$/i.test(alias)) continue;
    const file = files.find(({ name }) => name === harmless(path[0]!));
    const target = join(home, harmless(alias));
    if (file && !fs.existsSync(target)) fs.copyFileSync(join(home, file.name), target);
  }

  const fileLimit = `${withCommas(HAND_IN_LIMITS.files)} files`;
  const isCode = ({ name }: { name: string }): boolean => isSource(name);
  const data = tooMany.filter((file) => !isCode(file));
  const [notes, obstacles] = [renamed, [...found.obstacles, ...failed]];
  // Where there is no code, a link may be what leads to it.
  for (const clause of found.skipped) (files.some(isCode) ? notes : obstacles).push(clause);
  obstacles.push(...leftOutFor(fileLimit, tooMany.filter(isCode)));
  obstacles.push(...leftOutFor(`${HAND_IN_LIMITS.bytes / 1e6} MB`, tooLarge));
  const fewNotes = firstFew(notes, (count) => `the like goes for ${count} more files`);
  const named = files.map((file) => namedForItsClass(home, file));
  return {
    home,
    files: named.sort((a, b) => byCodeUnits(a.name, b.name)),
    unneeded: found.unneeded.sort(),
    notes: [...fewNotes, ...leftOutFor(fileLimit, data)],
    obstacles: firstFew(obstacles, (count) => `${count} more files cannot be unpacked`),
    leftOut: data.length,
  };
}

/** Copies a hand-in into a new folder below `scratch`. What goes wrong is among its `obstacles`. */
export function unpack(handIn: HandIn, scratch: string): Promise<PrivateCopy> {
  return copyOut(handIn, scratch).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall === undefined) throw error;
    // Part of a hand-in must not be marked as if it were all.
    const obstacles = [`the hand-in cannot be unpacked: ${fileErrorCause(error)}`];
    return { home: scratch, files: [], unneeded: [], notes: [], obstacles, leftOut: 0 };
  });
}

/** Changes with all of a copy but where it lies and where its files came from. */
export function digestOfCopy({ files, unneeded, notes, obstacles }: PrivateCopy): string {
  const orders = [...new Set(files.map(({ order }) => order))].sort((a, b) => a - b);
  const contents = files.map(({ name, hash, order }) => [name, hash, orders.indexOf(order)]);
  return fingerprintOf([contents, unneeded, notes, obstacles]);
}

/** Returns false if a student's program has left something there that cannot be removed. */
export function removeFolder(path: string): boolean {
  try {
    fs.rmSync(path, { recursive: true, force: true, maxRetries: 5 });
    return true;
  } catch {
    return false;
  }
}
