import { isWholeBetween } from '../model/limits.ts';
import { compareRanks } from '../model/standings.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { runExperiment, type Experiment, type PlayGame } from '../support/experiment.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import {
  addTally,
  addValue,
  chanceInterval,
  emptyTally,
  meanInterval,
  summarize,
  verdictOf,
  type Interval,
  type Tally,
} from '../support/statistics.ts';
import type { LeftOut } from './chassis-limit.ts';
import { CONTEST_OPTIONS, enter, type ContestOptions } from './admission.ts';
import { addGamesTally, emptyGamesTally, gamePlayer } from './games.ts';
import type { DuelOptions, GameRef, GamesTally } from './games.ts';
import { drawRound } from './melee-draw.ts';
import type { Comparison } from './tournament.ts';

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

export interface MeleeResult {
  readonly seed: number;
  /** Best first. */
  readonly standings: readonly MeleeStanding[];
  /** Null unless there are exactly two entrants. */
  readonly comparison: Comparison | null;
  /** Those that the `chassis` option did not admit. */
  readonly leftOut: readonly LeftOut[];
}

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

/** Plays a round. Its games share seeds and a draw, so only whole rounds are independent. */
function meleePlayer(
  names: readonly string[],
  types: StarterTypes,
  options: DuelOptions & { readonly size: number },
): PlayGame<MeleeTally> {
  const play = gamePlayer(names, types, options);
  return (round, tally) => {
    const points = names.map(() => 0);
    for (const game of drawRound(names.length, options.size, options.seed, round)) {
      const { seats } = game;
      const robots = play(game, tally);
      for (const entrant of new Set(seats)) tally.entrants[entrant]!.games++;
      for (const robot of robots) {
        const entrant = seats[robot.index]!;
        for (const rival of robots) {
          if (rival === robot || (seats[rival.index] === entrant && names.length > 1)) continue;
          tally.entrants[entrant]!.rivals++;
          points[entrant]! += 1 - Math.sign(compareRanks(robot, rival));
        }
      }
      if (tally.firstLoss !== null) continue;
      const ranked = robots.toSorted(compareRanks);
      const own = ranked.find(({ index }) => seats[index] === 0);
      if (own && compareRanks(ranked[0]!, own) < 0) {
        tally.firstLoss = { game, winner: seats[ranked[0]!.index]! };
      }
    }
    points.forEach((sum, entrant) => addValue(tally.entrants[entrant]!.points, sum));
  };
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

function summarizeMelee(
  names: readonly string[],
  seed: number,
  tally: MeleeTally,
): Omit<MeleeResult, 'leftOut'> {
  const standings = tally.entrants.map((own, entrant) => ({
    name: names[entrant]!,
    games: own.games,
    ...scoreOf(own),
    faults: tally.faults[entrant]!,
  }));
  const { name, score, low, high } = standings[0]!;
  const verdict = verdictOf({ low, high }, 0.5);
  const { chassisNote = null } = tally;
  return {
    seed,
    standings: standings.toSorted((a, b) => b.score - a.score),
    comparison:
      names.length === 2
        ? { name, against: names[1]!, verdict, score, low, high, chassisNote }
        : null,
  };
}

/** Games of `size` robots among the named types. As an experiment, its games are whole rounds. */
export function meleeExperiment(
  names: readonly string[],
  options: DuelOptions & { readonly size: number },
): Experiment<MeleeTally, Omit<MeleeResult, 'leftOut'>, StarterTypes> {
  return {
    empty: () => ({
      ...emptyGamesTally(names.length),
      entrants: names.map(() => ({ games: 0, rivals: 0, points: emptyTally() })),
      firstLoss: null,
    }),
    player: (types) => meleePlayer(names, types, options),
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
    summarize: (tally) => summarizeMelee(names, options.seed, tally),
  };
}

/** Ranks the entrants in games of `size` robots. If they are fewer, copies fill the field. */
export function playMelee(entrants: StarterTypes, options: MeleeOptions): MeleeResult {
  warnOfUnknownOptions('playMelee', options, [...CONTEST_OPTIONS, 'size']);
  const { size } = options;
  if (!isWholeBetween(size, 2, LARGEST_MELEE)) {
    throw new RangeError(`size is a whole number from 2 to ${LARGEST_MELEE}, not ${String(size)}`);
  }
  const { names, leftOut, types, rounds, lookReach } = enter(entrants, options, 1);
  const experiment = meleeExperiment(names, { ...options, lookReach });
  return { ...runExperiment(experiment, types, rounds), leftOut };
}
