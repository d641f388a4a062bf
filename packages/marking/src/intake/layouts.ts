// Whose each file is, by the names that Moodle, Canvas and Blackboard give, or else by its folder.
import { isChildProgram, isScript } from '@robotwar/programs/internal/loading';
import type { Entry } from './entry.ts';
import { ARCHIVE_ENDING, FOREIGN_ARCHIVE_ENDING } from './list-archive.ts';

export type Layout = 'Moodle' | 'Canvas' | 'Blackboard' | 'plain';

export interface Upload {
  readonly entry: Entry;
  /** Its path as the student had it. Empty for the student's folder itself, or a receipt. */
  readonly path: readonly string[];
  /** A later upload has a higher one. */
  readonly order: number;
  /** The name with Canvas's "-2", in case that was the student's own and is imported. */
  readonly alias?: string;
}

export interface HandIn {
  readonly student: string;
  readonly id: number | null;
  readonly layout: Layout;
  readonly isLate: boolean;
  /** The first of its names at the top of the download. */
  readonly top: string;
  readonly uploads: readonly Upload[];
  /** Which uploads were set aside. */
  readonly notes: readonly string[];
}

/** What a name at the top of a download says. */
interface Claim extends Pick<HandIn, 'student' | 'id' | 'layout'> {
  readonly key: string;
  /** The student's own name for the file, if it is one. */
  readonly name?: string;
  readonly alias?: string;
  readonly order?: number;
  readonly isLate?: boolean;
}

const MOODLE = /^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/s;
const CANVAS = /^(.+?)(_LATE)?_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$/is;
const BLACKBOARD = /^(.+_[^_]+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
/** Files that come with a class, and are no student's. */
const COMMON =
  /^(readme|licen[cs]e|(package(-lock)?|tsconfig)\.json$|robotwar\.(h|py)$|(grades|marks|roster)\.\w+$|index\.html$|submission_metadata\.)/i;

function platformClaim(top: string, isFolder: boolean): Claim | undefined {
  const [, head, time = '', upload] = BLACKBOARD.exec(top) ?? [];
  if (head !== undefined) {
    const order = Number(time.replaceAll('-', ''));
    return { layout: 'Blackboard', key: head, student: head, id: null, name: upload, order };
  }
  const [, person, number, file] = MOODLE.exec(top) ?? [];
  if (person !== undefined) {
    const name = file || undefined;
    return {
      layout: 'Moodle',
      key: `Moodle ${number} ${person}`,
      student: person,
      id: Number(number),
      name,
    };
  }
  const [, student, late, id, uploadId = 0, alias] = (!isFolder && CANVAS.exec(top)) || [];
  if (student === undefined) return undefined;
  const name = alias?.replace(/-[1-9]\d?(\.\w+)$/, '$1');
  const facts = { name, alias, order: Number(uploadId), isLate: late !== undefined };
  return { layout: 'Canvas', key: `Canvas ${id} ${student}`, student, id: Number(id), ...facts };
}

export function isPlatformName(name: string, isFolder: boolean): boolean {
  return platformClaim(name, isFolder) !== undefined;
}

function plainClaim(top: string, isFolder: boolean): Claim {
  const ending = [ARCHIVE_ENDING, FOREIGN_ARCHIVE_ENDING, /(?<=.)\.\w+$/].find((each) =>
    each.test(top),
  );
  const student = isFolder || !ending ? top : top.replace(ending, '');
  return {
    layout: 'plain',
    key: `/${student}`,
    student,
    id: null,
    name: isFolder ? undefined : top,
  };
}

/** Blackboard puts the assignment's title before each user name, and both may hold a "_". */
function titleOf(heads: readonly string[]): string {
  let title = heads[0]?.replace(/[^_]+$/, '') ?? '';
  while (!heads.every((head) => head.startsWith(title))) title = title.replace(/[^_]*_$/, '');
  return title;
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
    return name !== undefined && copies > 1
      ? `the latest of ${copies} uploads of ${name} counts`
      : [];
  });
  return { uploads, notes };
}

const isWork = (name: string): boolean =>
  isScript(name) ||
  isChildProgram(name) ||
  ARCHIVE_ENDING.test(name) ||
  FOREIGN_ARCHIVE_ENDING.test(name);

/** One hand-in for each student, and the names at the top that are nobody's. */
export function sortIntoHandIns(entries: readonly Entry[]): {
  handIns: HandIn[];
  passedOver: string[];
} {
  const isInFolder = ({ path, isFolder }: Entry): boolean => isFolder || path.length > 1;
  const hasPlatform = entries.some((entry) => isPlatformName(entry.path[0]!, isInFolder(entry)));
  const groups = new Map<
    string,
    { claim: Claim; top: string; isLate: boolean; uploads: Upload[] }
  >();
  const passedOver: string[] = [];
  for (const entry of entries) {
    const [top, ...below] = entry.path as [string, ...string[]];
    const isFolder = isInFolder(entry);
    const known = platformClaim(top, isFolder);
    const isLoose = !known && !isFolder && !entry.refusal;
    if (top === '..' || (isLoose && (COMMON.test(top) || (hasPlatform && !isWork(top))))) {
      passedOver.push(entry.path.join('/'));
      continue;
    }
    const claim = known ?? plainClaim(top, isFolder);
    const { key, name, alias, order = 0, isLate = false } = claim;
    const group = groups.get(key) ?? { claim, top, isLate, uploads: [] };
    group.uploads.push({
      entry,
      path: name === undefined ? below : [name, ...below],
      order,
      alias,
    });
    group.isLate ||= isLate;
    groups.set(key, group);
  }
  const all = [...groups.values()];
  const title = titleOf(
    all.flatMap(({ claim }) => (claim.layout === 'Blackboard' ? claim.student : [])),
  );
  const handIns = all.map(({ claim: { student, id, layout }, top, isLate, uploads }) => ({
    student: (layout === 'Blackboard' ? student.slice(title.length) : student).normalize(),
    ...{ id, layout, top, isLate, ...latestUploads(layout, uploads) },
  }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return {
    handIns: handIns.sort((a, b) => compare(a.student, b.student) || compare(a.top, b.top)),
    passedOver,
  };
}
