import { compareRanks } from '../model/standings.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { deriveSeed } from '../support/random.ts';
import { addTally, addValue, emptyTally, type Interval } from '../support/statistics.ts';
import { comparisonOf, CONTEST_OPTIONS, playContest } from './contest.ts';
import type { Contest, ContestOptions, ContestResult } from './contest.ts';
import { addGamesTally, emptyGamesTally, gamePlayer } from './games.ts';
import type { DuelOptions, GameRef, GamesTally } from './games.ts';
import { eloOf, expectedScore, fitStrengths, type Match, type Strength } from './ratings.ts';
import { sequentialInterval } from './sequential.ts';

export interface TournamentStanding {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** From 0 to 1; a draw counts half. */
  readonly score: number;
  /** The entrants average 1500. Low and high bound the 95 % interval. */
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
}

export type TournamentResult = ContestResult<TournamentStanding>;

export interface TournamentPlan {
  /** How many of the last entrants are fixed opponents. The others then play only those. */
  readonly opponents?: number;
  /** The games stop once the verdict is safe, which needs a wider interval. */
  readonly untilDecided?: boolean;
}

const OUTCOMES = ['wins', 'draws', 'losses'] as const;

/** Entrant `a`'s results against a later entrant `b`. Its scores are quarters, which add up exactly. */
interface Pairing extends Match, Record<(typeof OUTCOMES)[number], number> {
  firstWin: GameRef | null;
  firstLoss: GameRef | null;
}

export interface TournamentTally extends GamesTally {
  readonly pairings: readonly Pairing[];
}

export function pairingCount(entrants: number, { opponents }: TournamentPlan = {}): number {
  return opponents ? (entrants - opponents) * opponents : (entrants * (entrants - 1)) / 2;
}

function* pairingsOf(entrants: number, opponents: number): Generator<Pairing> {
  const none = { wins: 0, draws: 0, losses: 0 };
  for (let a = 0; a < entrants - opponents; a++)
    for (let b = opponents ? entrants - opponents : a + 1; b < entrants; b++)
      yield { a, b, ...none, scores: emptyTally(), firstWin: null, firstLoss: null };
}

/** An entrant's results in these pairings. */
export function recordOf(
  pairings: readonly Pairing[],
  entrant: number,
): Pick<TournamentStanding, 'games' | 'wins' | 'draws' | 'losses' | 'score'> {
  let [wins, draws, losses] = [0, 0, 0];
  for (const pairing of pairings.filter(({ a, b }) => a === entrant || b === entrant)) {
    wins += pairing.a === entrant ? pairing.wins : pairing.losses;
    losses += pairing.a === entrant ? pairing.losses : pairing.wins;
    draws += pairing.draws;
  }
  const games = wins + draws + losses;
  return { games, wins, draws, losses, score: games === 0 ? 0.5 : (wins + draws / 2) / games };
}

function intervalOf(score: number, own: Strength): Interval {
  // Two strengths mirror each other, so the advantage is twice the first.
  const low = Math.min(score, expectedScore(2 * (own.value - own.margin)));
  const high = Math.max(score, expectedScore(2 * (own.value + own.margin)));
  return { low, high };
}

/**
 * A round robin of the named types. As an experiment, its games are pairs of duels: one seed, with
 * the seats swapped. The pairs go round by round, through all the pairings.
 */
export function tournamentExperiment(
  names: readonly string[],
  options: DuelOptions & TournamentPlan,
): Contest<TournamentTally, TournamentStanding> {
  const { seed, opponents = 0, untilDecided } = options;
  return {
    empty: () => ({
      pairings: [...pairingsOf(names.length, opponents)],
      ...emptyGamesTally(names.length),
    }),
    player(types) {
      const play = gamePlayer(names, types, options);
      return (pair, tally) => {
        const pairing = tally.pairings[pair % tally.pairings.length]!;
        const round = Math.floor(pair / tally.pairings.length);
        // Against fixed opponents, every entrant gets the same seeds.
        const pairSeed = deriveSeed(
          seed,
          opponents ? round * opponents + (pair % opponents) : pair,
        );
        let score = 0;
        for (const seat of [0, 1]) {
          const seats = seat === 0 ? [pairing.a, pairing.b] : [pairing.b, pairing.a];
          const game = { seed: pairSeed, seats };
          const sides = play(game, tally);
          // At time-up the standings decide.
          const order = Math.sign(compareRanks(sides[seat]!, sides[1 - seat]!));
          if (order !== 0) pairing[order < 0 ? 'firstWin' : 'firstLoss'] ??= game;
          pairing[OUTCOMES[order + 1]!]++;
          score += (1 - order) / 4;
        }
        addValue(pairing.scores, score);
      };
    },
    add(total, part) {
      addGamesTally(total, part);
      total.pairings.forEach((pairing, index) => {
        const more = part.pairings[index]!;
        for (const outcome of OUTCOMES) pairing[outcome] += more[outcome];
        addTally(pairing.scores, more.scores);
        pairing.firstWin ??= more.firstWin;
        pairing.firstLoss ??= more.firstLoss;
      });
    },
    summarize(tally) {
      const strengths = fitStrengths(names.length, tally.pairings);
      const standings = strengths
        .slice(0, names.length - opponents)
        .map(({ value, margin }, at) => ({
          name: names[at]!,
          ...recordOf(tally.pairings, at),
          elo: eloOf(value),
          eloLow: eloOf(value - margin),
          eloHigh: eloOf(value + margin),
        }));
      const own = standings[0]!;
      const interval = untilDecided
        ? sequentialInterval(tally.pairings[0]!.scores)
        : intervalOf(own.score, strengths[0]!);
      standings.sort((a, b) => b.elo - a.elo || b.score - a.score);
      return { seed, standings, comparison: comparisonOf(names, { ...own, ...interval }, tally) };
    },
  };
}

/** A round robin of duels. In each round, every two entrants play one seed from both seats. */
export function playTournament(entrants: StarterTypes, options: ContestOptions): TournamentResult {
  warnOfUnknownOptions('playTournament', options, CONTEST_OPTIONS);
  return playContest(entrants, options, tournamentExperiment, pairingCount);
}
