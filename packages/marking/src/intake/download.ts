import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { inputError, withCommas } from '@robotwar/core/internal/support';
import { platformClaims, sortIntoHandIns, topsOf, type HandIn } from './layouts.ts';
import { CLASS_ARCHIVE, MOST_STUDENTS } from './limits.ts';
import { ARCHIVE_ENDING, listArchive, whyNotOpened } from './list-archive.ts';
import { listFolder } from './list-folder.ts';
import { listedFile, type ListedFile } from './listed-file.ts';

/** A class, as it was downloaded. Nothing in it is ever written to. */
export interface Download {
  /** What the paths of its files start from. */
  readonly root: string;
  readonly handIns: readonly HandIn[];
  /** What lies at the top and is no student's. */
  readonly passedOver: readonly string[];
}

interface Listing extends Pick<Download, 'root'> {
  readonly files: readonly ListedFile[];
  readonly isArchive?: boolean;
  readonly hasLostLetters?: boolean;
}

/** Lists a folder, an archive or a lone file that the user has named. Throws an `InputError`. */
async function listSource(path: string, scratch: string): Promise<Listing> {
  // `listFolder` also says why a path cannot be read.
  const stats = existsSync(path) && statSync(path);
  if (!stats || stats.isDirectory()) return { root: path, files: listFolder(path) };
  if (!stats.isFile())
    throw inputError(path, 'this cannot be opened', 'give a folder or an archive');
  if (!ARCHIVE_ENDING.test(path)) {
    const file = listedFile([basename(path)], { size: stats.size, read: () => readFile(path) });
    return { root: dirname(path), files: [file] };
  }
  try {
    return { ...(await listArchive(path, scratch, CLASS_ARCHIVE)), root: path, isArchive: true };
  } catch (error) {
    const hint = 'download it again, or unpack it and give the folder';
    throw inputError(path, `this archive ${whyNotOpened(error)}`, hint);
  }
}

const hasPlatformNames = ({ files }: Listing): boolean => platformClaims(files).size > 0;

/** Goes into a lone folder that holds the class, but not into one that is a student's. */
function unwrapped(listing: Listing): Listing {
  const [only, ...others] = topsOf(listing.files);
  if (!only?.[1] || others.length > 0 || hasPlatformNames(listing)) return listing;
  const files = listing.files
    .filter(({ path }) => path.length > 1)
    .map((file) => (file.path[0] === '..' ? file : { ...file, path: file.path.slice(1) }));
  const inner = unwrapped({ ...listing, root: join(listing.root, only[0]), files });
  const tops = topsOf(inner.files);
  const bundles = tops.filter(([name, isFolder]) => isFolder || ARCHIVE_ENDING.test(name));
  const isProject = tops.some(([name]) => /^(src|include|lib)$/i.test(name));
  const isClass = !isProject && (listing.isArchive ? tops : bundles).length > 1;
  return isClass || hasPlatformNames(inner) ? inner : listing;
}

/** Goes into a platform's archive that lies alone in a folder. */
async function listClass(path: string, scratch: string): Promise<Listing> {
  const listing = unwrapped(await listSource(path, scratch));
  const [only, ...others] = listing.files;
  const name = only?.path[0] ?? '';
  const isLone = others.length === 0 && !listing.isArchive && !only?.refusal;
  if (!isLone || !ARCHIVE_ENDING.test(name) || hasPlatformNames(listing)) return listing;
  const inner = await listSource(join(listing.root, name), scratch).then(unwrapped, () => listing);
  return hasPlatformNames(inner) ? inner : listing;
}

/** Finds the students of a folder or an archive. Throws an `InputError`. */
export async function openDownload(path: string, scratch: string): Promise<Download> {
  const { root, files, hasLostLetters } = await listClass(path, scratch);
  if (hasLostLetters) {
    const message = 'some names in this archive cannot be read, so students could be mixed up';
    throw inputError(path, message, 'unpack it, and give the folder');
  }
  const { handIns, passedOver } = await sortIntoHandIns(files);
  if (handIns.length === 0) throw inputError(path, 'it holds no hand-in');
  if (handIns.length <= MOST_STUDENTS) return { root, handIns, passedOver };
  const message = `it holds ${withCommas(handIns.length)} hand-ins, and the limit is ${withCommas(MOST_STUDENTS)}`;
  throw inputError(path, message, 'mark it in parts, with one --seed');
}

/** Takes all of a folder, an archive or a file as one student's. Throws an `InputError`. */
export async function openSubmission(path: string, scratch: string): Promise<Download> {
  const { root, files } = await listSource(path, scratch);
  const { handIns, passedOver } = await sortIntoHandIns(files, true);
  // Beside other code, a name such as "world_4_4_a.txt" only looks like Canvas'.
  if (handIns.length > 0 && handIns.every(({ layout }) => layout !== 'plain')) {
    if (handIns.length === 1) return { root, handIns, passedOver };
    const message = `it holds ${handIns.length} students' work, and --gradescope is for one`;
    throw inputError(path, message);
  }
  const student = basename(resolve(path)).replace(ARCHIVE_ENDING, '');
  const uploads = files.map((entry) => ({ entry, path: entry.path, order: 0 }));
  const unnamed = { id: null, layout: 'plain', isLate: false, top: '', notes: [] } as const;
  return { root, handIns: [{ ...unnamed, student, uploads }], passedOver: [] };
}
