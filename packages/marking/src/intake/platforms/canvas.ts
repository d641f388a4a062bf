// Canvas writes name_student_upload_file, but names and files hold numbers too, and students
// name their own files in much the same way. So all names of a download are read together.
import type { Claim } from './claim.ts';

const ANONYMOUS =
  /^(LATE_)?anon_(LATE_)?([A-Za-z\d]{5})_(LATE_)?(?:(\d+)_(.+)|(?:text|link)\.html)$/s;
/** Matches at every place where the student's number may start. */
const NUMBERS = /(?<=.)_(?=(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$)/gis;
/** No assignment, course or year has a number as high as this. */
const SURELY_A_STUDENT = 10_000;

function claimOf(
  who: Pick<Claim, 'student' | 'id' | 'isLate'>,
  upload = '0',
  alias?: string,
): Claim {
  const name = alias?.replace(/-[1-9]\d?(\.\w+)$/, '$1');
  const key = `Canvas ${who.id} ${who.student}`;
  return { layout: 'Canvas', key, ...who, name, alias, order: Number(upload) };
}

/** Every way to read a name. */
function readingsOf(top: string): Claim[] {
  const [, before, within, code, after, upload, alias] = ANONYMOUS.exec(top) ?? [];
  if (code !== undefined) {
    const isLate = (before ?? within ?? after) !== undefined;
    return [claimOf({ student: `anon_${code}`, id: null, isLate }, upload, alias)];
  }
  const readings = [...top.matchAll(NUMBERS)].map(({ index, 1: id, 2: upload, 3: alias }) => {
    const student = top.slice(0, index).replace(/(?<=.)_LATE$/i, '');
    return claimOf({ student, id: Number(id), isLate: student.length < index }, upload, alias);
  });
  const sure = readings.find(({ isLate, name }) => isLate || name === undefined);
  return sure ? [sure] : readings;
}

/** Uploads to one assignment have numbers near each other. With none to go by, take the highest. */
function likeliest(readings: readonly Claim[], usualUpload: number | undefined): Claim {
  const distance = ({ order }: Claim): number =>
    usualUpload === undefined ? -order : Math.abs(Math.log(order / usualUpload));
  return readings.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}

/** Canvas writes a student's name in small letters. */
const isLowerCase = ({ student }: Claim): boolean => student === student.toLowerCase();

function isSure(claim: Claim): boolean {
  const { id, isLate = false } = claim;
  return id === null || (isLowerCase(claim) && (isLate || id >= SURELY_A_STUDENT));
}

export function isCanvas(claims: readonly Claim[], otherHandIns: number): boolean {
  if (claims.some(isSure)) return true;
  const students = new Set(claims.map(({ key }) => key)).size;
  // "hw_1_123_ali.ts" and "hw_1_124_bo.ts" are more likely a class than one student's two files.
  if (students === 1) return otherHandIns === 0 && claims.length === 1;
  return students >= otherHandIns && students === new Set(claims.map(({ id }) => id)).size;
}

/** Whose each file would be, if the download were Canvas'. */
export function canvasClaims(files: readonly string[]): Map<string, Claim> {
  const readings = files.map(readingsOf);
  const uploads = readings
    .flatMap(([only, other]) => (only?.order && !other ? only.order : []))
    .sort((a, b) => a - b);
  const claims = new Map<string, Claim>();
  for (const [at, top] of files.entries()) {
    if (readings[at]!.length === 0) continue;
    const claim = likeliest(readings[at]!, uploads[uploads.length >> 1]);
    if (isLowerCase(claim) || (claim.id ?? Infinity) >= SURELY_A_STUDENT) claims.set(top, claim);
  }
  return claims;
}
