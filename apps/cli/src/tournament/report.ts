// The results of duels and of melees, as `--json` prints them.
import type { Comparison, LeftOut, MeleeResult, Scenario, TournamentResult } from '@robotwar/core';
import {
  gamesPerRound,
  recordOf,
  type DuelOptions,
  type GameRef,
  type GamesTally,
  type MeleeTally,
  type TournamentPlan,
  type TournamentTally,
} from '@robotwar/core/internal/contests';
import { duelWords } from '@robotwar/exercises/internal/results';
import { builtInName, fileChoice } from '@robotwar/programs/internal/loading';
import { commandLine } from '@robotwar/programs/internal/system';

export interface TournamentSetup extends DuelOptions, TournamentPlan {
  readonly arena: Scenario;
  /** Null for the default arena. */
  readonly arenaFile: string | null;
  readonly sandbox: boolean;
  readonly entrants: readonly {
    readonly name: string;
    readonly argument: string;
    /** In words. */
    readonly chassis: string;
    /** The fingerprint of its files. */
    readonly code: string;
  }[];
  readonly leftOut: readonly LeftOut[];
}

/** `size` is the number of robots in each game. */
export type MeleeSetup = TournamentSetup & { readonly size: number };

/** `faultyGame` is the command for a game in which it faulted. A built-in type has no `path`. */
type EntrantDetails = ReturnType<typeof detailsOf>;

export interface Report<Standing = unknown> extends ReturnType<typeof factsOf> {
  readonly standings: readonly (Standing & EntrantDetails)[];
  /** The fixed opponents, if any, each with the scores against it in the order of the standings. */
  readonly against?: readonly (EntrantDetails & { scores: (number | null)[] })[];
  readonly comparison: Comparison | null;
  readonly lostGame: ReturnType<typeof lostGame> | null;
}

export interface TournamentReport extends Report<TournamentResult['standings'][number]> {
  /** The row's score against the column, both in the order of the standings. */
  readonly headToHead: readonly (readonly (number | null)[])[];
}

export interface MeleeReport extends Report<MeleeResult['standings'][number]> {
  /** The robots in each game. */
  readonly melee: number;
  readonly games: number;
}

/** The command that plays one game again. */
function duelCommand(setup: TournamentSetup, { seats, seed }: GameRef): string {
  const words = seats.map((entrant) => setup.entrants[entrant]!.argument);
  return commandLine(duelWords(words, seed, { ...setup, arena: setup.arenaFile ?? undefined }));
}

function entrantIndex({ entrants }: TournamentSetup, name: string): number {
  return entrants.findIndex((entrant) => entrant.name === name);
}

function detailsOf(setup: TournamentSetup, tally: GamesTally, name: string) {
  const entrant = entrantIndex(setup, name);
  const { argument, chassis } = setup.entrants[entrant]!;
  const game = tally.firstFaults[entrant];
  const faultyGame = game ? duelCommand(setup, game) : null;
  const path = builtInName(argument) ? null : fileChoice(argument).path;
  return { name, faults: tally.faults[entrant]!, faultyGame, chassis, path };
}

/** `decided` counts the games that ended with one side left. A chassis limit may set `lookReach`. */
function factsOf({ seed, leftOut, lookReach }: TournamentSetup, { decided }: GamesTally) {
  return { seed, decided, leftOut, lookReach: lookReach ?? null };
}

/** A game that the entrant `loser` lost to the entrant `winner`. */
function lostGame(setup: TournamentSetup, loser: number, winner: number, game: GameRef) {
  const nameOf = (entrant: number): string => setup.entrants[entrant]!.name;
  return { loser: nameOf(loser), winner: nameOf(winner), command: duelCommand(setup, game) };
}

/** Older shards hold no note on the chassis, but they do hold each chassis in words. */
function noted(comparison: Comparison, setup: TournamentSetup, tally: TournamentTally): Comparison {
  const [first, second] = setup.entrants.map(({ chassis }) => chassis);
  if (tally.chassisNote !== undefined || first === second) return comparison;
  const chassisNote = `The chassis differ: ${comparison.name} (${first}) and ${comparison.against} (${second}).`;
  return { ...comparison, chassisNote };
}

export function tournamentReport(
  setup: TournamentSetup,
  tally: TournamentTally,
  { standings, comparison }: Omit<TournamentResult, 'leftOut'>,
): TournamentReport {
  const order = standings.map(({ name }) => entrantIndex(setup, name));
  const between = new Map(
    tally.pairings.map((pairing) => [`${pairing.a} ${pairing.b}`, [pairing]]),
  );
  function scoreOf(entrant: number, opponent: number): number | null {
    const key = `${Math.min(entrant, opponent)} ${Math.max(entrant, opponent)}`;
    const { games, score } = recordOf(between.get(key) ?? [], entrant);
    return games === 0 ? null : score;
  }
  const opponents = setup.opponents ? setup.entrants.slice(-setup.opponents) : undefined;
  // A game that the first entrant lost or, if it is unbeaten, one that it won.
  const lost = tally.pairings.find(({ a, firstLoss }) => a === 0 && firstLoss);
  const won = tally.pairings.find(({ a, firstWin }) => a === 0 && firstWin);
  const wonGame = won ? lostGame(setup, won.b, 0, won.firstWin!) : null;
  return {
    ...factsOf(setup, tally),
    standings: standings.map((row) => ({ ...row, ...detailsOf(setup, tally, row.name) })),
    headToHead: order.map((entrant) => order.map((opponent) => scoreOf(entrant, opponent))),
    against: opponents?.map(({ name }) => ({
      ...detailsOf(setup, tally, name),
      scores: order.map((entrant) => scoreOf(entrant, entrantIndex(setup, name))),
    })),
    comparison: comparison && noted(comparison, setup, tally),
    lostGame: lost ? lostGame(setup, 0, lost.b, lost.firstLoss!) : wonGame,
  };
}

export function meleeReport(
  setup: MeleeSetup,
  tally: MeleeTally,
  { standings, comparison }: Omit<MeleeResult, 'leftOut'>,
): MeleeReport {
  const { firstLoss } = tally;
  const rounds = tally.entrants[0]!.points.count;
  return {
    ...factsOf(setup, tally),
    melee: setup.size,
    games: rounds * gamesPerRound(setup.entrants.length, setup.size),
    standings: standings.map((row) => ({ ...row, ...detailsOf(setup, tally, row.name) })),
    comparison,
    lostGame: firstLoss && lostGame(setup, 0, firstLoss.winner, firstLoss.game),
  };
}
