// Why the teacher should look at a student, or at the whole class, before signing the marks.
import { counted, listed, withCommas } from '@robotwar/core/internal/support';
import { EXERCISE_LIMITS } from '@robotwar/exercises/internal/format';
import type { Measured } from '@robotwar/exercises/internal/results';
import type { Variant } from '@robotwar/exercises/internal/task';
import { markOf, type ClassSetup, type Scale, type Scales, type StudentResult } from './results.ts';
import { formatScore } from './words.ts';

/** Fewer students than this make no pattern. */
const FEWEST_FOR_PATTERN = 3;
/** A file that this share of a class holds was most likely handed out. */
const COMMON_SHARE = 0.25;
const MOST_COMMON_NAMED = 8;
/** In points of the mark, either way: the luck that is worth telling of, and the luck to aim at. */
const LUCK = { wide: 5, narrow: 3 };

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
      `it scores ${formatScore(measured.score, measured.variant)}, and a mark above 0 needs more than ${formatScore(scales[measured.variant]!.zero.score, measured.variant)}`,
    stopped,
    measured?.cutByClock && 'it hung, and was stopped by the clock; it is played again in each run',
    commonest && `${counted(faults, 'fault')}, most often: ${commonest.cause}${place}`,
    measured && isStarter && 'it is the starter, with nothing changed but names and comments',
    shared && `${file} is the same in ${shared.holders} hand-ins, so it may not be their own work`,
    result.warnings?.[0]?.split('\n')[0],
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

export function adviceOnCommand(students: readonly StudentResult[], setup: ClassSetup): string[] {
  const unplayed = students.filter(({ status }) => ['no-code', 'does-not-load'].includes(status));
  if (students.length < 2 || 2 * unplayed.length <= students.length) return [];
  const task = setup.simulators ? 'simulators' : setup.game === 'robots' ? 'robots' : 'agents';
  return [
    `${unplayed.length} of ${students.length} hand-ins could not be played as ${task}. Check the command: robots need "mark", Wumpus agents need "wumpus mark", and whole simulators need "mark --simulators".`,
  ];
}

/** `rows` played the same games, and come best first. */
export function adviceOnBaselines(
  rows: readonly { measuredMark: number | null; measured: { score: number } }[],
  variant: Variant,
): string[] {
  const atEnds = rows.filter((row) => row.measuredMark === 0 || row.measuredMark === 100).length;
  if (rows.length < FEWEST_FOR_PATTERN || 2 * atEnds <= rows.length) return [];
  const [full, zero] = [rows[0]!, rows.at(-1)!].map(({ measured }) =>
    formatScore(measured.score, variant).replace(/\s/g, ''),
  );
  const example = `, such as --zero=${zero} --full=${full}, the lowest and the highest score of this class`;
  return [
    `${atEnds} of ${rows.length} students have the mark 0 or 100, so the marks say little. Consider other baselines with --zero and --full${zero === full ? '' : example}.`,
  ];
}

/** An interval narrows with the square root of the number of games. */
export function adviceOnLuck(rows: readonly { measured: Measured }[], scale: Scale): string[] {
  const { zero, full } = scale;
  const margins = rows
    .map(({ measured }) => measured)
    // Luck cannot move a mark whose whole interval lies beyond a baseline.
    .filter(({ low, high }) => Number.isFinite(low) && high > zero.score && low < full.score)
    .map(({ low, high }) => (50 * (high - low)) / (full.score - zero.score))
    .sort((a, b) => a - b);
  const typical = margins[margins.length >> 1] ?? 0;
  if (typical <= LUCK.wide) return [];
  const { scores, against } = rows[0]!.measured;
  const unit = against.length > 0 ? 'rounds' : 'worlds';
  const needed = scores.length * (typical / LUCK.narrow) ** 2;
  const count = Math.min(Number(needed.toPrecision(2)), EXERCISE_LIMITS[unit]);
  const narrowed = Math.round(typical * Math.sqrt(scores.length / count));
  const cure =
    count > scores.length
      ? `${withCommas(count)} ${unit} (--${unit} ${count}) would narrow that to about ${narrowed}`
      : 'Baselines that lie further apart would narrow that';
  return [
    `With ${counted(scores.length, unit.slice(0, -1))}, luck can move a typical mark by ${Math.min(100, Math.round(typical))} points either way. ${cure}.`,
  ];
}
