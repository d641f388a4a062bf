// Whose each file is, by the names that Moodle, Canvas and Blackboard give, or else by its folder.
import { isChildProgram, isScript } from '@robotwar/programs/internal/loading';
import { ARCHIVE_ENDING } from './list-archive.ts';
import type { ListedFile } from './listed-file.ts';
import { byCodeUnits, byName } from './names.ts';
import { blackboardClaim, blackboardTitle } from './platforms/blackboard.ts';
import { canvasClaims, isCanvas } from './platforms/canvas.ts';
import type { Claim, Layout } from './platforms/claim.ts';
import { moodleClaim } from './platforms/moodle.ts';

export interface Upload extends Pick<Claim, 'alias' | 'order'> {
  readonly entry: ListedFile;
  /** Its path as the student had it. Empty for the student's folder itself, or a receipt. */
  readonly path: readonly string[];
}

export interface HandIn extends Pick<Claim, 'student' | 'id' | 'layout'> {
  readonly isLate: boolean;
  /** The first of its names at the top of the download. */
  readonly top: string;
  readonly uploads: readonly Upload[];
  /** Which uploads were set aside. */
  readonly notes: readonly string[];
}

/** Files that come with a class, and are no student's. */
const OURS = /^robotwar\.(h|py)$/i;
/** The same, unless they are code or archives. */
const COMMON =
  /^((readme|licen[cs]e|grades|marks|roster|submission_metadata)(\.\w+)*|(package(-lock)?|tsconfig)\.json|index\.html)$/i;

const isWork = (name: string): boolean =>
  isScript(name) || isChildProgram(name) || ARCHIVE_ENDING.test(name);

const isInFolder = ({ path, isFolder }: ListedFile): boolean => isFolder || path.length > 1;

/** The names at the top, and whether each is a folder. */
export function topsOf(files: readonly ListedFile[]): [string, boolean][] {
  const inside = files.filter(({ path }) => path[0] !== '..');
  return [...new Map(inside.map((file) => [file.path[0]!, isInFolder(file)]))];
}

/** The names at the top that a platform gave, and what they say. */
export function platformClaims(
  files: readonly ListedFile[],
  isOneStudents = false,
): Map<string, Claim> {
  const claims = new Map<string, Claim>();
  const rest: [string, boolean][] = [];
  for (const [top, isFolder] of topsOf(files)) {
    const claim = moodleClaim(top) ?? blackboardClaim(top);
    if (claim) claims.set(top, claim);
    else rest.push([top, isFolder]);
  }
  const loose = rest.flatMap(([top, isFolder]) => (isFolder ? [] : top));
  const canvas = canvasClaims(loose);
  const others = rest.filter(([top, isFolder]) => !canvas.has(top) && (isFolder || isWork(top)));
  const isSo = isOneStudents || isCanvas([...canvas.values()], others.length);
  return isSo ? new Map([...claims, ...canvas]) : claims;
}

function plainClaim(top: string, isFolder: boolean): Claim {
  const ending = ARCHIVE_ENDING.test(top) ? ARCHIVE_ENDING : /(?<=.)\.\w+$/;
  const student = isFolder ? top : top.replace(ending, '');
  const name = isFolder ? undefined : top;
  return { layout: 'plain', key: `/${student}`, student, id: null, name, order: 0 };
}

/** Canvas numbers the copies of a name: the one with the highest number is the latest. */
function copyNumber({ alias, path }: Upload): number {
  return alias === undefined || alias === path[0] ? 0 : Number(/(\d+)\.\w+$/.exec(alias)![1]);
}

function latestUploads(layout: Layout, all: readonly Upload[]): Pick<HandIn, 'uploads' | 'notes'> {
  if (layout === 'Blackboard') {
    const attempts = new Set(all.map(({ order }) => order));
    const latest = Math.max(...attempts);
    const notes = attempts.size > 1 ? [`the latest of ${attempts.size} attempts counts`] : [];
    return { uploads: all.filter(({ order }) => order === latest), notes };
  }
  if (layout !== 'Canvas') return { uploads: all, notes: [] };
  const sorted = all.toSorted((a, b) => copyNumber(a) - copyNumber(b) || a.order - b.order);
  const uploads = [...new Map(sorted.map((upload) => [upload.path[0], upload])).values()];
  const notes = uploads.flatMap(({ path: [name] }) => {
    const copies = all.filter(({ path }) => path[0] === name).length;
    return name && copies > 1 ? `the latest of ${copies} uploads of ${name} counts` : [];
  });
  return { uploads, notes };
}

function isNobodys(file: ListedFile, hasPlatform: boolean): boolean {
  const top = file.path[0]!;
  if (top === '..') return true;
  if (isInFolder(file) || file.refusal !== undefined) return false;
  return OURS.test(top) || (!isWork(top) && (hasPlatform || COMMON.test(top)));
}

/** One hand-in for each student, and the names at the top that are nobody's. */
export async function sortIntoHandIns(
  files: readonly ListedFile[],
  isOneStudents = false,
): Promise<{ handIns: HandIn[]; passedOver: string[] }> {
  const claims = platformClaims(files, isOneStudents);
  const groups = new Map<string, Claim & { top: string; isLate: boolean; uploads: Upload[] }>();
  const passedOver: string[] = [];
  for (const entry of files) {
    const [top, ...below] = entry.path as [string, ...string[]];
    if (!claims.has(top) && isNobodys(entry, claims.size > 0)) {
      passedOver.push(entry.path.join('/'));
      continue;
    }
    const claim = claims.get(top) ?? plainClaim(top, isInFolder(entry));
    const { key, name, alias, order, isLate = false } = claim;
    const group = groups.get(key) ?? { ...claim, top, isLate, uploads: [] };
    const path = name === undefined ? below : [name, ...below];
    group.uploads.push({ entry, path, order, alias });
    group.isLate ||= isLate;
    groups.set(key, group);
  }
  const all = [...groups.values()];
  const heads = all.flatMap(({ layout, student }) => (layout === 'Blackboard' ? student : []));
  const title = await blackboardTitle(heads, files);
  const handIns = all.map(({ student, id, layout, top, isLate, uploads }) => ({
    student: (layout === 'Blackboard' ? student.slice(title.length) : student).normalize(),
    ...{ id, layout, top, isLate, ...latestUploads(layout, uploads) },
  }));
  handIns.sort(
    (a, b) => byName(a.student, b.student) || byName(a.top, b.top) || byCodeUnits(a.top, b.top),
  );
  return { handIns, passedOver };
}
