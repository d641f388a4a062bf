// A contest's result for the teacher, who alone sees whose entrant is whose.
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { formatCsv } from '../sheets/csv.ts';
import type { Ranking, Standing } from './contest.ts';
import type { Admitted } from './entrants.ts';
import type { Week } from './league.ts';

type Figures =
  | { readonly elo: number; readonly eloLow: number; readonly eloHigh: number }
  | { readonly score: number; readonly low: number; readonly high: number };

export type Place = Figures & {
  readonly rank: number;
  readonly student: string;
  readonly id: number | null;
  readonly name: string;
  readonly games: number;
  /** In the week before. Null for a new entrant. */
  readonly previousRank: number | null;
};

/** What `--json` prints. */
export interface ContestResult {
  readonly seed: number;
  readonly games: number;
  readonly played: number;
  readonly standings: readonly Place[];
  readonly landmarks: readonly (Figures & { readonly name: string })[];
  readonly leftOut: Admitted['leftOut'];
  readonly notes: readonly string[];
}

const ofStudents = ({ standings }: Ranking): Standing[] =>
  standings.filter(({ entrant }) => entrant.owner);

/** A run with the same entrants and rules as the last one is no new week. */
export function weeksWith(earlier: readonly Week[], ranking: Ranking, rules: string): Week[] {
  const students = ofStudents(ranking);
  const field = fingerprintOf([rules, students.map(({ entrant }) => entrant.version).sort()]);
  const places = students.map(({ entrant, rating }) => {
    const rank = 1 + students.findIndex((other) => other.rating === rating);
    return [entrant.owner!.key, { rank, rating }] as const;
  });
  const kept = earlier.at(-1)?.field === field ? earlier.slice(0, -1) : earlier;
  return [...kept, { field, places: Object.fromEntries(places) }];
}

export function placeIn(
  week: Week | undefined,
  { entrant }: Standing,
): Week['places'][string] | undefined {
  const key = entrant.owner?.key ?? '';
  return week && Object.hasOwn(week.places, key) ? week.places[key] : undefined;
}

export function contestResult(
  seed: number,
  ranking: Ranking,
  admitted: Admitted,
  weeks: readonly Week[],
): ContestResult {
  const { games, played, measure, standings, troubles } = ranking;
  const figuresOf = ({ rating, low, high }: Standing): Figures =>
    measure === 'Elo' ? { elo: rating, eloLow: low, eloHigh: high } : { score: rating, low, high };
  const stopped = troubles.map(({ version, reason }) => {
    const { owner } = [...admitted.entrants.keys()].find((each) => each.version === version) ?? {};
    return { student: owner?.student ?? 'A landmark', reason };
  });
  return {
    ...{ seed, games, played },
    standings: ofStudents(ranking).map((standing) => {
      const { name, owner } = standing.entrant;
      return {
        ...{ rank: placeIn(weeks.at(-1), standing)!.rank, student: owner!.student, id: owner!.id },
        ...{ name, ...figuresOf(standing), games: standing.games },
        previousRank: placeIn(weeks.at(-2), standing)?.rank ?? null,
      };
    }),
    landmarks: standings
      .filter(({ entrant }) => !entrant.owner)
      .map((each) => ({ name: each.entrant.name, ...figuresOf(each) })),
    leftOut: [...admitted.leftOut, ...stopped],
    notes: admitted.notes,
  };
}

export function standingsCsv({ standings, leftOut }: ContestResult): string {
  const columns = [...Object.keys(standings[0] ?? { student: '' }), 'reason'];
  const rows = [...standings, ...leftOut] as Record<string, string | number | null>[];
  return formatCsv([columns, ...rows.map((row) => columns.map((column) => row[column] ?? ''))]);
}
