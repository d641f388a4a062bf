import { compareRanks } from '../model/standings.ts';
import type { StarterTypes } from '../robot/robot.ts';
import type { PlayGame } from '../support/experiment.ts';
import { deriveSeed } from '../support/random.ts';
import { addTally, addValue, emptyTally, type Tally } from '../support/statistics.ts';
import { addGamesTally, emptyGamesTally, gamePlayer } from './games.ts';
import type { DuelOptions, GameRef, GamesTally } from './games.ts';

/** Entrant `a`'s results against a later entrant `b`. */
export interface PairingTally {
  readonly a: number;
  readonly b: number;
  wins: number;
  draws: number;
  losses: number;
  /** a's score in each pair of games. Quarters add up exactly, in any order. */
  readonly scores: Tally;
  firstWin: GameRef | null;
  firstLoss: GameRef | null;
}

export interface TournamentTally extends GamesTally {
  readonly pairings: readonly PairingTally[];
}

export interface Schedule {
  /** How many of the last entrants are fixed opponents. The others then play only those. */
  readonly opponents?: number;
}

export function pairingCount(entrants: number, { opponents }: Schedule = {}): number {
  return opponents ? (entrants - opponents) * opponents : (entrants * (entrants - 1)) / 2;
}

export function emptyTournamentTally(
  entrants: number,
  { opponents = 0 }: Schedule = {},
): TournamentTally {
  const pairings: PairingTally[] = [];
  for (let a = 0; a < entrants - opponents; a++) {
    for (let b = opponents ? entrants - opponents : a + 1; b < entrants; b++) {
      const scores = emptyTally();
      pairings.push({
        a,
        b,
        wins: 0,
        draws: 0,
        losses: 0,
        scores,
        firstWin: null,
        firstLoss: null,
      });
    }
  }
  return { pairings, ...emptyGamesTally(entrants) };
}

/** Add the parts in the order of their games, so that the first win and loss stay the first. */
export function addTournamentTally(total: TournamentTally, part: TournamentTally): void {
  addGamesTally(total, part);
  total.pairings.forEach((pairing, index) => {
    const more = part.pairings[index]!;
    pairing.wins += more.wins;
    pairing.draws += more.draws;
    pairing.losses += more.losses;
    addTally(pairing.scores, more.scores);
    pairing.firstWin ??= more.firstWin;
    pairing.firstLoss ??= more.firstLoss;
  });
}

/**
 * Plays a pair: two games on one seed with the seats swapped. The pairs go round by round, through
 * all the pairings.
 */
export function duelPlayer(
  entrants: readonly string[],
  types: StarterTypes,
  options: DuelOptions & Schedule,
): PlayGame<TournamentTally> {
  const play = gamePlayer(entrants, types, options);

  /** Returns the score of the pairing's entrant `a`. At time-up the standings decide. */
  function playGame(game: GameRef, pairing: PairingTally, tally: TournamentTally): number {
    const robots = play(game, tally);
    const seat = game.seats.indexOf(pairing.a);
    const order = compareRanks(robots[seat]!, robots[1 - seat]!);
    if (order < 0) pairing.firstWin ??= game;
    if (order > 0) pairing.firstLoss ??= game;
    pairing[order < 0 ? 'wins' : order > 0 ? 'losses' : 'draws']++;
    return (1 - Math.sign(order)) / 2;
  }

  return (pair, tally) => {
    const pairing = tally.pairings[pair % tally.pairings.length]!;
    const { a, b } = pairing;
    const { opponents } = options;
    // Against fixed opponents, every entrant gets the same seeds.
    const round = Math.floor(pair / tally.pairings.length);
    const pairSeed = deriveSeed(
      options.seed,
      opponents ? round * opponents + (pair % opponents) : pair,
    );
    const first = playGame({ seed: pairSeed, seats: [a, b] }, pairing, tally);
    const second = playGame({ seed: pairSeed, seats: [b, a] }, pairing, tally);
    addValue(pairing.scores, (first + second) / 2);
  };
}
