import { compareRanks } from '../model/standings.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { addTally, addValue, chanceInterval, emptyTally } from '../support/statistics.ts';
import { meanInterval, summarize, type Interval, type Tally } from '../support/statistics.ts';
import { checkCount, comparisonOf, CONTEST_OPTIONS, playContest } from './contest.ts';
import type { Contest, ContestOptions, ContestResult } from './contest.ts';
import { addGamesTally, emptyGamesTally, gamePlayer } from './games.ts';
import type { GameRef, GamesTally, Side } from './games.ts';
import { drawRound } from './melee-draw.ts';

/** The most robots in a game. */
export const LARGEST_MELEE = 50;

export interface MeleeOptions extends ContestOptions {
  /** The robots in each game, from 2 to 50. */
  readonly size: number;
}

export interface MeleeStanding {
  readonly name: string;
  /** Those in which it had a seat, or several. */
  readonly games: number;
  /** The share of its rivals that it outranked, from 0 to 1; a tie counts half. */
  readonly score: number;
  /** Low and high bound the score's 95 % interval. */
  readonly low: number;
  readonly high: number;
  readonly faults: number;
}

export type MeleeResult = ContestResult<MeleeStanding>;

interface EntrantTally {
  games: number;
  /** Over all its games. The draw gives it as many in every round. */
  rivals: number;
  /** Each round's points: 2 for a rival outranked and 1 for a tie, so that sums stay exact. */
  readonly points: Tally;
}

export interface MeleeTally extends GamesTally {
  readonly entrants: readonly EntrantTally[];
  /** The first game in which another entrant, the best of them, outranked all of entrant 0. */
  firstLoss: { readonly game: GameRef; readonly winner: number } | null;
}

/** Counts a game whose sides are `ranked`, best first, and adds to each entrant's `points`. */
function countGame(game: GameRef, ranked: Side[], tally: MeleeTally, points: number[]): void {
  const { seats } = game;
  for (const entrant of new Set(seats)) tally.entrants[entrant]!.games++;
  for (const side of ranked) {
    const entrant = seats[side.index]!;
    for (const rival of ranked) {
      if (rival === side || (seats[rival.index] === entrant && points.length > 1)) continue;
      tally.entrants[entrant]!.rivals++;
      points[entrant]! += 1 - Math.sign(compareRanks(side, rival));
    }
  }
  const own = ranked.find(({ index }) => seats[index] === 0);
  if (own && compareRanks(ranked[0]!, own) < 0)
    tally.firstLoss ??= { game, winner: seats[ranked[0]!.index]! };
}

function scoreOf({ rivals, points }: EntrantTally): Interval & { score: number } {
  const rounds = points.count;
  const score = rivals === 0 ? 0.5 : points.sum / (2 * rivals);
  const summary = summarize(points);
  // Rounds that all end alike show no spread, yet prove no more than as many tosses of a coin.
  if (summary.sd === 0) {
    const { low, high } = chanceInterval(score, rounds);
    return { score, low: Math.min(score, low), high: Math.max(score, high) };
  }
  const { low, high } = meanInterval(summary, rounds);
  const most = (2 * rivals) / rounds;
  return { score, low: Math.max(0, low / most), high: Math.min(1, high / most) };
}

/**
 * Games of `size` robots among the named types. As an experiment, its games are whole rounds: only
 * those are independent, since a round's games share seeds and a draw.
 */
export function meleeExperiment(
  names: readonly string[],
  options: Omit<MeleeOptions, 'rounds' | 'chassis'>,
): Contest<MeleeTally, MeleeStanding> {
  const { size, seed } = options;
  return {
    empty: () => ({
      ...emptyGamesTally(names.length),
      entrants: names.map(() => ({ games: 0, rivals: 0, points: emptyTally() })),
      firstLoss: null,
    }),
    player(types) {
      const play = gamePlayer(names, types, options);
      return (round, tally) => {
        const points = names.map(() => 0);
        for (const game of drawRound(names.length, size, seed, round))
          countGame(game, play(game, tally).toSorted(compareRanks), tally, points);
        points.forEach((sum, entrant) => addValue(tally.entrants[entrant]!.points, sum));
      };
    },
    add(total, part) {
      addGamesTally(total, part);
      total.firstLoss ??= part.firstLoss;
      part.entrants.forEach(({ games, rivals, points }, entrant) => {
        const own = total.entrants[entrant]!;
        own.games += games;
        own.rivals += rivals;
        addTally(own.points, points);
      });
    },
    summarize(tally) {
      const standings = tally.entrants.map((own, at) => {
        return { name: names[at]!, games: own.games, ...scoreOf(own), faults: tally.faults[at]! };
      });
      const comparison = comparisonOf(names, standings[0]!, tally);
      return { seed, standings: standings.sort((a, b) => b.score - a.score), comparison };
    },
  };
}

/** Ranks the entrants in games of `size` robots. If they are fewer, copies fill the field. */
export function playMelee(entrants: StarterTypes, options: MeleeOptions): MeleeResult {
  warnOfUnknownOptions('playMelee', options, [...CONTEST_OPTIONS, 'size']);
  checkCount('size', options.size, 2, LARGEST_MELEE);
  return playContest(entrants, options, meleeExperiment);
}
