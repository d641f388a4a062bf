import { chassisNoteOn } from './chassis-note.ts';
import { Engine } from '../engine/engine.ts';
import type { PlayGame } from '../support/experiment.ts';
import { deriveSeed } from '../support/random.ts';
import type { StarterTypes } from '../robot/robot.ts';
import type { Scenario } from '../model/scenario.ts';
import { compareRanks } from '../model/standings.ts';
import { addTally, addValue, emptyTally, type Tally } from '../support/statistics.ts';

/** Small and long enough that most duels end with one robot left. */
export const DEFAULT_ARENA: Scenario = { width: 14, height: 10, steps: 400, robots: [] };
export const DEFAULT_ROUNDS = 100;

export interface DuelOptions {
  readonly seed: number;
  /** Gives the field, the steps and, by its first two robots if it has them, the two seats. */
  readonly arena?: Scenario;
  readonly lives?: number;
  /** Types that do not enter, but that an entrant's `upgrade` names. */
  readonly types?: StarterTypes;
}

/** A game, as much as it takes to play it again. */
export interface GameRef {
  readonly seed: number;
  /** The entrants in the first and second seat. */
  readonly seats: readonly [number, number];
}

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

export interface TournamentTally {
  readonly pairings: readonly PairingTally[];
  /** By entrant. */
  readonly faults: number[];
  /** By entrant, the first game in which it faulted. */
  readonly firstFaults: (GameRef | null)[];
  /** The games that ended with one robot left. */
  decided: number;
  /** Kept here since only playing has the entrants' code. Older shards lack it. */
  chassisNote?: string | null;
}

/** The scenario of one game. Each robot is named as its type. */
export function duelScenario(names: readonly string[], arena: Scenario = DEFAULT_ARENA): Scenario {
  const robots = names.map((name, seat) => {
    const { x = 'random', y = 'random' } = arena.robots[seat] ?? {};
    return { type: name, name, x, y };
  });
  return { ...arena, robots };
}

export function pairingCount(entrants: number): number {
  return (entrants * (entrants - 1)) / 2;
}

export function emptyTournamentTally(entrants: number): TournamentTally {
  const pairings: PairingTally[] = [];
  for (let a = 0; a < entrants; a++) {
    for (let b = a + 1; b < entrants; b++) {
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
  return {
    pairings,
    faults: new Array<number>(entrants).fill(0),
    firstFaults: new Array<null>(entrants).fill(null),
    decided: 0,
  };
}

/** Add the parts in the order of their games, so that the first win and loss stay the first. */
export function addTournamentTally(total: TournamentTally, part: TournamentTally): void {
  total.decided += part.decided;
  if (part.chassisNote !== undefined) total.chassisNote = part.chassisNote;
  part.faults.forEach((faults, entrant) => (total.faults[entrant]! += faults));
  part.firstFaults.forEach((game, entrant) => (total.firstFaults[entrant] ??= game));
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
  { seed, arena, lives }: DuelOptions,
): PlayGame<TournamentTally> {
  const chassisNote = chassisNoteOn(entrants, types);

  /** Returns the score of the pairing's entrant `a`. At time-up the standings decide. */
  function playGame(game: GameRef, pairing: PairingTally, tally: TournamentTally): number {
    const names = game.seats.map((entrant) => entrants[entrant]!);
    const scenario = duelScenario(names, arena);
    const engine = new Engine(scenario, { lives, types });
    engine.start(game.seed);
    engine.playToEnd();
    if (engine.winner) tally.decided++;
    for (const { index, faults } of engine.combatants) {
      tally.faults[game.seats[index]!]! += faults;
      if (faults > 0) tally.firstFaults[game.seats[index]!] ??= game;
    }

    const seat = game.seats.indexOf(pairing.a);
    const order = compareRanks(engine.combatants[seat]!, engine.combatants[1 - seat]!);
    if (order < 0) pairing.firstWin ??= game;
    if (order > 0) pairing.firstLoss ??= game;
    pairing[order < 0 ? 'wins' : order > 0 ? 'losses' : 'draws']++;
    return (1 - Math.sign(order)) / 2;
  }

  return (pair, tally) => {
    tally.chassisNote = chassisNote;
    const pairing = tally.pairings[pair % tally.pairings.length]!;
    const { a, b } = pairing;
    const pairSeed = deriveSeed(seed, pair);
    const first = playGame({ seed: pairSeed, seats: [a, b] }, pairing, tally);
    const second = playGame({ seed: pairSeed, seats: [b, a] }, pairing, tally);
    addValue(pairing.scores, (first + second) / 2);
  };
}
