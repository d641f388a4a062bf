import { createReadStream, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { inputError, withCommas } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import type { Entry } from './entry.ts';
import { isPlatformName, sortIntoHandIns, type HandIn } from './layouts.ts';
import {
  ARCHIVE_ENDING,
  FOREIGN_ARCHIVE_ENDING,
  listArchive,
  TooLarge,
  type Archive,
} from './list-archive.ts';
import { listFolder } from './list-folder.ts';

const MOST_STUDENTS = 2000;
const DOWNLOAD_LIMITS = { mostEntries: 1_000_000, mostBytes: 10_000_000_000 };

/** A class, as it was downloaded. Nothing in it is ever written to. */
export interface Download {
  /** What the paths of its entries start from. */
  readonly root: string;
  readonly handIns: readonly HandIn[];
  /** What lies at the top and is no student's. */
  readonly passedOver: readonly string[];
  close(): void;
}

interface Listing extends Archive {
  readonly root: string;
  readonly isArchive: boolean;
}

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw inputError(path, `cannot read it: ${fileErrorCause(error)}`);
  }
}

async function list(path: string, scratch: string): Promise<Listing> {
  const stats = statOf(path);
  const plain = { isArchive: false, close: (): void => undefined };
  if (stats.isDirectory()) return { ...plain, root: path, entries: listFolder(path) };
  if (!stats.isFile() || FOREIGN_ARCHIVE_ENDING.test(path)) {
    throw inputError(
      path,
      'this cannot be opened',
      'give a folder, or a .zip, .tar or .tar.gz file',
    );
  }
  if (!ARCHIVE_ENDING.test(path)) {
    const file = { path: [basename(path)], isFolder: false, size: stats.size };
    return {
      ...plain,
      root: dirname(path),
      entries: [{ ...file, open: () => createReadStream(path) }],
    };
  }
  try {
    return {
      ...(await listArchive(path, path, { scratch, ...DOWNLOAD_LIMITS })),
      root: path,
      isArchive: true,
    };
  } catch (error) {
    if (error instanceof TooLarge) throw inputError(path, `this archive ${error.message}`);
    throw inputError(
      path,
      `this archive is damaged: ${fileErrorCause(error)}`,
      'download it again',
    );
  }
}

/** The names at the top, and whether each is a folder. */
function topsOf(entries: readonly Entry[]): [string, boolean][] {
  const inside = entries.filter(({ path }) => path[0] !== '..');
  return [...new Map(inside.map(({ path, isFolder }) => [path[0]!, isFolder || path.length > 1]))];
}

const hasPlatformNames = (entries: readonly Entry[]): boolean =>
  topsOf(entries).some(([name, isFolder]) => isPlatformName(name, isFolder));

/** Goes into a lone folder that holds the class, but not into one that is a student's. */
function unwrapped(listing: Listing): Listing {
  const [only, ...others] = topsOf(listing.entries);
  if (!only?.[1] || others.length > 0 || isPlatformName(...only)) return listing;
  const entries = listing.entries
    .filter(({ path }) => path.length > 1)
    .map((entry) => (entry.path[0] === '..' ? entry : { ...entry, path: entry.path.slice(1) }));
  const inner = unwrapped({ ...listing, root: join(listing.root, only[0]), entries });
  const tops = topsOf(inner.entries);
  const bundles = tops.filter(([name, isFolder]) => isFolder || ARCHIVE_ENDING.test(name));
  const isProject = tops.some(([name]) => /^(src|include|lib)$/i.test(name));
  const isClass = !isProject && (listing.isArchive ? tops : bundles).length > 1;
  return isClass || hasPlatformNames(inner.entries) ? inner : listing;
}

/** Goes into a platform's archive that lies alone in a folder. */
async function listClass(path: string, scratch: string): Promise<Listing> {
  const listing = unwrapped(await list(path, scratch));
  const [only, ...others] = listing.entries;
  const name = only?.path[0] ?? '';
  const isLone = others.length === 0 && !listing.isArchive && !only?.refusal;
  if (!isLone || !ARCHIVE_ENDING.test(name) || isPlatformName(name, false)) return listing;
  const inner = await list(join(listing.root, name), scratch).then(unwrapped, () => undefined);
  if (inner && hasPlatformNames(inner.entries)) return inner;
  inner?.close();
  return listing;
}

/** Finds the students of a folder or an archive. Throws an `InputError`. */
export async function openDownload(path: string, scratch: string): Promise<Download> {
  const { root, entries, close } = await listClass(path, scratch);
  const { handIns, passedOver } = sortIntoHandIns(entries);
  if (handIns.length > 0 && handIns.length <= MOST_STUDENTS)
    return { root, handIns, passedOver, close };
  close();
  if (handIns.length === 0) throw inputError(path, 'it holds no hand-in');
  const message = `it holds ${withCommas(handIns.length)} hand-ins, and the limit is ${withCommas(MOST_STUDENTS)}`;
  throw inputError(path, message, 'mark it in parts, with one --seed');
}

/** Takes all of a folder, an archive or a file as one student's. Throws an `InputError`. */
export async function openSubmission(path: string, scratch: string): Promise<Download> {
  const { root, entries, close } = await list(path, scratch);
  const { handIns, passedOver } = sortIntoHandIns(entries);
  const named = handIns.filter(({ layout }) => layout !== 'plain');
  if (named.length > 1) {
    close();
    throw inputError(path, `it holds ${named.length} students' work, and --gradescope is for one`);
  }
  if (named.length === 1 && handIns.length === 1) return { root, handIns, passedOver, close };
  const student = basename(resolve(path)).replace(ARCHIVE_ENDING, '');
  const uploads = entries.map((entry) => ({ entry, path: entry.path, order: 0 }));
  const whole = {
    student,
    id: null,
    layout: 'plain',
    isLate: false,
    top: '',
    uploads,
    notes: [],
  } as const;
  return { root, handIns: [whole], passedOver: [], close };
}
