// A contest's result for the teacher, who alone sees whose entrant is whose.
import { formatRecords } from '../sheets/csv.ts';
import { ofStudents, type Ranking, type Standing } from './contest.ts';
import type { Admitted } from './entrants.ts';
import { placeIn, type Week } from './league.ts';

type Figures =
  | { readonly elo: number; readonly eloLow: number; readonly eloHigh: number }
  | { readonly score: number; readonly low: number; readonly high: number };

type Place = Figures & {
  readonly rank: number;
  readonly student: string;
  readonly id: number | null;
  readonly name: string;
  readonly games: number;
  /** In the week before. Null for a new entrant. */
  readonly previousRank: number | null;
};

/** What `--json` prints. */
export interface ContestResult extends Pick<Ranking, 'games' | 'played'> {
  readonly seed: number;
  readonly standings: readonly Place[];
  readonly landmarks: readonly (Figures & { readonly name: string })[];
  readonly leftOut: Admitted['leftOut'];
  readonly notes: readonly string[];
}

export function contestResult(
  seed: number,
  ranking: Ranking,
  admitted: Admitted,
  weeks: readonly Week[],
): ContestResult {
  const { games, played, measure, standings, troubles } = ranking;
  const figuresOf = ({ score, low, high }: Standing): Figures =>
    measure === 'Elo' ? { elo: score, eloLow: low, eloHigh: high } : { score, low, high };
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
  return formatRecords(columns, [...standings, ...leftOut]);
}
