import {
  addTournamentTally,
  duelPlayer,
  emptyTournamentTally,
  pairingCount,
  type PairingTally,
  type Schedule,
  type TournamentTally,
} from './duels.ts';
import type { LeftOut } from './chassis-limit.ts';
import { CONTEST_OPTIONS, enter, type ContestOptions } from './admission.ts';
import type { DuelOptions } from './games.ts';
import { expectedScore, fitStrengths, type Strength } from './ratings.ts';
import { sequentialInterval } from './sequential.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { runExperiment, type Experiment } from '../support/experiment.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { verdictOf, type Interval, type Verdict } from '../support/statistics.ts';

const AVERAGE_ELO = 1500;
const ELO_PER_LOG_ODDS = 400 / Math.LN10;

export const eloOf = (logOdds: number): number =>
  Math.round(10 * (AVERAGE_ELO + ELO_PER_LOG_ODDS * logOdds)) / 10;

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

/** How the first of two entrants compares with the second: its score, with a 95 % interval. */
export interface Comparison {
  readonly name: string;
  readonly against: string;
  readonly verdict: Verdict;
  readonly score: number;
  readonly low: number;
  readonly high: number;
  /** One sentence on who has more of what, if their chassis are unequal. */
  readonly chassisNote: string | null;
  /** Present if both made a fault in every turn of every game, so that the score means nothing. */
  readonly neitherPlayed?: true;
}

export interface TournamentResult {
  readonly seed: number;
  /** Best first. */
  readonly standings: readonly TournamentStanding[];
  /** Null unless there are exactly two entrants. */
  readonly comparison: Comparison | null;
  /** Those that the `chassis` option did not admit. */
  readonly leftOut: readonly LeftOut[];
}

/** An entrant's results in these pairings. */
export function recordOf(
  pairings: readonly PairingTally[],
  entrant: number,
): Pick<TournamentStanding, 'games' | 'wins' | 'draws' | 'losses' | 'score'> {
  let [wins, draws, losses] = [0, 0, 0];
  for (const pairing of pairings) {
    const isFirst = pairing.a === entrant;
    if (!isFirst && pairing.b !== entrant) continue;
    wins += isFirst ? pairing.wins : pairing.losses;
    losses += isFirst ? pairing.losses : pairing.wins;
    draws += pairing.draws;
  }
  const games = wins + draws + losses;
  return { games, wins, draws, losses, score: games === 0 ? 0.5 : (wins + draws / 2) / games };
}

export interface TournamentPlan extends Schedule {
  /** The games stop once the verdict is safe, which needs a wider interval. */
  readonly untilDecided?: boolean;
}

function intervalOf(score: number, own: Strength): Interval {
  // Two strengths mirror each other, so the advantage is twice the first.
  const low = Math.min(score, expectedScore(2 * (own.value - own.margin)));
  const high = Math.max(score, expectedScore(2 * (own.value + own.margin)));
  return { low, high };
}

function summarizeTournament(
  names: readonly string[],
  { seed, opponents = 0, untilDecided }: TournamentPlan & { readonly seed: number },
  tally: TournamentTally,
): Omit<TournamentResult, 'leftOut'> {
  const strengths = fitStrengths(names.length, tally.pairings);
  const standings = strengths.map(({ value, margin }, entrant) => ({
    name: names[entrant]!,
    ...recordOf(tally.pairings, entrant),
    elo: eloOf(value),
    eloLow: eloOf(value - margin),
    eloHigh: eloOf(value + margin),
  }));
  const entrants = standings.slice(0, names.length - opponents);
  const result = { seed, standings: entrants.sort((a, b) => b.elo - a.elo || b.score - a.score) };
  if (names.length !== 2) return { ...result, comparison: null };
  const { name, score, draws, games } = standings[0]!;
  const idle = tally.unplayed === games && draws === games && { neitherPlayed: true as const };
  const interval = untilDecided
    ? sequentialInterval(tally.pairings[0]!.scores)
    : intervalOf(score, strengths[0]!);
  const [verdict, chassisNote] = [verdictOf(interval, 0.5), tally.chassisNote ?? null];
  return {
    ...result,
    comparison: { name, against: names[1]!, verdict, score, ...interval, chassisNote, ...idle },
  };
}

/** A round robin of the named types. Its games are pairs of duels. */
export function tournamentExperiment(
  names: readonly string[],
  options: DuelOptions & TournamentPlan,
): Experiment<TournamentTally, Omit<TournamentResult, 'leftOut'>, StarterTypes> {
  return {
    empty: () => emptyTournamentTally(names.length, options),
    player: (types) => duelPlayer(names, types, options),
    add: addTournamentTally,
    summarize: (tally) => summarizeTournament(names, options, tally),
  };
}

/** A round robin of duels. In each round, every two entrants play one seed from both seats. */
export function playTournament(entrants: StarterTypes, options: ContestOptions): TournamentResult {
  warnOfUnknownOptions('playTournament', options, CONTEST_OPTIONS);
  const { names, leftOut, types, rounds, lookReach } = enter(entrants, options, 2);
  const experiment = tournamentExperiment(names, { ...options, lookReach });
  return { ...runExperiment(experiment, types, rounds * pairingCount(names.length)), leftOut };
}
