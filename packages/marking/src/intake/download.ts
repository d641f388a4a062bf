import { basename, join, resolve } from 'node:path';
import { inputError, withCommas } from '@robotwar/core/internal/support';
import { platformClaims, sortIntoHandIns, topsOf, type HandIn } from './layouts.ts';
import { ARCHIVE_ENDING } from './list-archive.ts';
import { listSource, type Listing } from './list-source.ts';

const MOST_STUDENTS = 2000;

/** A class, as it was downloaded. Nothing in it is ever written to. */
export interface Download {
  /** What the paths of its files start from. */
  readonly root: string;
  readonly handIns: readonly HandIn[];
  /** What lies at the top and is no student's. */
  readonly passedOver: readonly string[];
  close(): void;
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
  const inner = await listSource(join(listing.root, name), scratch).then(
    unwrapped,
    () => undefined,
  );
  if (inner && hasPlatformNames(inner)) return inner;
  inner?.close();
  return listing;
}

/** Finds the students of a folder or an archive. Throws an `InputError`. */
export async function openDownload(path: string, scratch: string): Promise<Download> {
  const { root, files, hasLostLetters, close } = await listClass(path, scratch);
  if (hasLostLetters) {
    close();
    const message = 'some names in this archive cannot be read, so students could be mixed up';
    throw inputError(path, message, 'unpack it, and give the folder');
  }
  const { handIns, passedOver } = await sortIntoHandIns(files, platformClaims(files));
  if (handIns.length > 0 && handIns.length <= MOST_STUDENTS)
    return { root, handIns, passedOver, close };
  close();
  if (handIns.length === 0) throw inputError(path, 'it holds no hand-in');
  const message = `it holds ${withCommas(handIns.length)} hand-ins, and the limit is ${withCommas(MOST_STUDENTS)}`;
  throw inputError(path, message, 'mark it in parts, with one --seed');
}

/** Takes all of a folder, an archive or a file as one student's. Throws an `InputError`. */
export async function openSubmission(path: string, scratch: string): Promise<Download> {
  const { root, files, close } = await listSource(path, scratch);
  const { handIns, passedOver } = await sortIntoHandIns(files, platformClaims(files, true));
  const named = handIns.filter(({ layout }) => layout !== 'plain');
  if (named.length > 1) {
    close();
    throw inputError(path, `it holds ${named.length} students' work, and --gradescope is for one`);
  }
  if (named.length === 1 && handIns.length === 1) return { root, handIns, passedOver, close };
  const student = basename(resolve(path)).replace(ARCHIVE_ENDING, '');
  const uploads = files.map((entry) => ({ entry, path: entry.path, order: 0 }));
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
