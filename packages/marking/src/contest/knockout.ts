import { ofStudents, type Entrant, type Exhibit, type Ranking } from './contest.ts';

export interface Tie {
  /** The one with the better place comes first. */
  readonly sides: readonly [Entrant, Entrant];
  readonly games: readonly Exhibit[];
  readonly winner: Entrant;
  /** Whether the games were level, so that the places decided. */
  readonly isLevel: boolean;
}

export const GAMES_A_TIE = 3;
/** Places from 0, in the order of the bracket. The best two can meet only in the final. */
const BRACKETS = [
  [0, 7, 3, 4, 1, 6, 2, 5],
  [0, 3, 1, 2],
  [0, 1],
];

/** The rounds among the best eight, four or two students. */
export async function playKnockout(ranking: Ranking): Promise<Tie[][]> {
  const best = ofStudents(ranking).map(({ entrant }) => entrant);
  const bracket = BRACKETS.find(({ length }) => length <= best.length) ?? [];
  let field = bracket.map((place) => best[place]!);
  const rounds: Tie[][] = [];
  let index = 0;
  while (field.length > 1) {
    const ties: Tie[] = [];
    while (field.length > 0) {
      const sides = field.splice(0, 2) as [Entrant, Entrant];
      sides.sort((a, b) => best.indexOf(a) - best.indexOf(b));
      const games: Exhibit[] = [];
      let lead = 0;
      while (Math.abs(lead) <= GAMES_A_TIE - games.length && games.length < GAMES_A_TIE) {
        games.push(await ranking.meet(...sides, index++));
        lead += games.at(-1)!.lead;
      }
      ties.push({ sides, games, winner: sides[lead < 0 ? 1 : 0], isLevel: lead === 0 });
    }
    rounds.push(ties);
    field = ties.map(({ winner }) => winner);
  }
  return rounds;
}
