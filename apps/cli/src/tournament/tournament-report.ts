import type { TournamentResult, TournamentStanding } from '@robotwar/core';
import { recordOf, type GameRef, type TournamentTally } from '@robotwar/core/internal/contests';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { commandLine } from '../io/options.ts';
import type { LeftOut } from './admission.ts';
import type { TournamentSetup } from './tournament-setup.ts';

/** What `--json` prints. */
export interface TournamentReport extends TournamentResult {
  readonly standings: readonly (TournamentStanding & {
    faults: number;
    /** The command for a game in which it faulted. */
    faultyGame: string | null;
    chassis: string;
  })[];
  /** The row's score against the column, both in the order of the standings. */
  readonly headToHead: readonly (readonly (number | null)[])[];
  /** The games that ended with one robot left. */
  readonly decided: number;
  readonly lostGame: { loser: string; winner: string; command: string } | null;
  readonly leftOut: readonly LeftOut[];
}

/** The command that plays one game of the tournament again. */
function duelCommand(setup: TournamentSetup, { seats, seed }: GameRef): string {
  const { entrants, arenaFile, lives, sandbox } = setup;
  return commandLine([
    ...['duel', ...seats.map((entrant) => entrants[entrant]!.argument), '--seed', seed],
    ...(arenaFile === null ? [] : ['--arena', arenaFile]),
    ...(lives === DEFAULT_LIVES ? [] : ['--lives', lives]),
    ...(sandbox ? [] : ['--no-sandbox']),
  ]);
}

/** A game that the first entrant lost or, if it is unbeaten, one that it won. */
function lostGame(setup: TournamentSetup, tally: TournamentTally): TournamentReport['lostGame'] {
  const { entrants } = setup;
  const own = tally.pairings.filter(({ a }) => a === 0);
  const lost = own.find(({ firstLoss }) => firstLoss);
  const pairing = lost ?? own.find(({ firstWin }) => firstWin);
  if (pairing === undefined) return null;
  const command = duelCommand(setup, (pairing.firstLoss ?? pairing.firstWin)!);
  const [first, other] = [entrants[0]!.name, entrants[pairing.b]!.name];
  return lost ? { loser: first, winner: other, command } : { loser: other, winner: first, command };
}

export function buildReport(
  setup: TournamentSetup,
  tally: TournamentTally,
  { seed, standings, comparison }: TournamentResult,
): TournamentReport {
  const order = standings.map((row) => setup.entrants.findIndex(({ name }) => name === row.name));
  const between = new Map(
    tally.pairings.map((pairing) => [`${pairing.a} ${pairing.b}`, [pairing]]),
  );
  return {
    seed,
    standings: order.map((entrant, place) => ({
      ...standings[place]!,
      faults: tally.faults[entrant]!,
      faultyGame: tally.firstFaults[entrant]
        ? duelCommand(setup, tally.firstFaults[entrant])
        : null,
      chassis: setup.entrants[entrant]!.chassis,
    })),
    headToHead: order.map((entrant) =>
      order.map((opponent) => {
        const { games, score } = recordOf(
          between.get(`${Math.min(entrant, opponent)} ${Math.max(entrant, opponent)}`) ?? [],
          entrant,
        );
        return games === 0 ? null : score;
      }),
    ),
    decided: tally.decided,
    comparison,
    lostGame: lostGame(setup, tally),
    leftOut: setup.leftOut,
  };
}
