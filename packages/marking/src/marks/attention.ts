// Why the teacher should look at a student, or at the whole class, before signing the marks.
import { counted, listed } from '@robotwar/core/internal/support';
import type { Variant } from '@robotwar/exercises/internal/task';
import { markOf, type Scales, type StudentResult } from './results.ts';
import { formatScore } from './words.ts';

/** Fewer students than this make no pattern. */
const FEWEST_FOR_PATTERN = 3;
/** A file that this share of a class holds was most likely handed out. */
const COMMON_SHARE = 0.25;
const MOST_COMMON_NAMED = 8;

export const commonFrom = (students: number): number =>
  Math.max(FEWEST_FOR_PATTERN, COMMON_SHARE * students);

/** For each file that many hand-ins hold unchanged, by its digest: a name for it, and how many. */
export type CommonFiles = ReadonlyMap<string, { readonly name: string; readonly holders: number }>;

export function commonFilesOf(students: readonly StudentResult[]): CommonFiles {
  const files = new Map<string, { name: string; holders: number }>();
  for (const { candidates = [] } of students) {
    const players = candidates.filter(({ status }) => status !== 'no-code');
    for (const [digest, file] of new Map(players.map((each) => [each.digest, each.file]))) {
      const { name = file.replace(/^.*\//, ''), holders = 0 } = files.get(digest) ?? {};
      files.set(digest, { name, holders: holders + 1 });
    }
  }
  const fewest = commonFrom(students.length);
  return new Map([...files].filter(([, { holders }]) => holders >= fewest));
}

/** Clauses. There is at least one for a 0 and for no mark. */
export function concernsOf(result: StudentResult, scales: Scales, common: CommonFiles): string[] {
  const { problem, measured, isStarter, file, candidates = [], borrowed = [] } = result;
  const { stopped, faults = 0, faultGroups: [commonest] = [] } = measured ?? {};
  const place = commonest?.place ? ` (${commonest.place})` : '';
  const shared = common.get(candidates.find((each) => each.file === file)?.digest ?? '');
  const concerns = [
    problem,
    ...(result.obstacles ?? []).filter((obstacle) => !problem?.includes(obstacle)),
    measured &&
      markOf(result, scales) === 0 &&
      `it scores ${formatScore(measured.score, measured.variant)}, and the mark 0 stands at ${formatScore(scales[measured.variant]!.zero.score, measured.variant)}`,
    stopped,
    measured?.cutByClock && 'it hung, and was stopped by the clock; it is played again in each run',
    commonest && `${counted(faults, 'fault')}, most often: ${commonest.cause}${place}`,
    measured && isStarter && 'it is the starter, with nothing changed but names and comments',
    shared && `${file} is the same in ${shared.holders} hand-ins, so it may not be their own work`,
    ...(result.doubts ?? []),
    borrowed.length > 0 &&
      `it shares much of its code with the built-in ${listed(borrowed.map(({ name }) => name))}`,
  ];
  return concerns.filter((each) => typeof each === 'string');
}

export function adviceOnCommonFiles(common: CommonFiles): string[] {
  if (common.size === 0) return [];
  const files = [...common.values()]
    .slice(0, MOST_COMMON_NAMED)
    .map(({ name, holders }) => `${name} (${holders} hand-ins)`);
  return [
    `Many hand-ins hold the same ${listed(files)}. If the course handed such a file out, name the course's folder or archive with --given, so that it does not count.`,
  ];
}

/** `rows` played the same games, and come best first. */
export function adviceOnBaselines(
  rows: readonly { mark: number | null; measured: { score: number } }[],
  variant: Variant,
): string[] {
  const atEnds = rows.filter(({ mark }) => mark === 0 || mark === 100).length;
  if (rows.length < FEWEST_FOR_PATTERN || 2 * atEnds <= rows.length) return [];
  const [full, zero] = [rows[0]!, rows.at(-1)!].map(({ measured }) =>
    formatScore(measured.score, variant).replace(/\s/g, ''),
  );
  const example =
    zero === full
      ? ''
      : `, such as --zero=${zero} --full=${full}, the lowest and the highest score of this class`;
  return [
    `${atEnds} of ${rows.length} students have the mark 0 or 100, so the marks say little. Consider other baselines with --zero and --full${example}.`,
  ];
}
