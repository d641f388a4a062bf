import type { Comparison, TournamentResult, TournamentStanding } from '@robotwar/core';
import { recordOf, type TournamentTally } from '@robotwar/core/internal/contests';
import { detailsOf, duelCommand, entrantIndex } from './contest-report.ts';
import type { ContestReport, EntrantDetails } from './contest-report.ts';
import type { TournamentSetup } from './tournament-setup.ts';

/** What `--json` prints. */
export interface TournamentReport extends ContestReport {
  readonly standings: readonly (TournamentStanding & EntrantDetails)[];
  /** The row's score against the column, both in the order of the standings. */
  readonly headToHead: readonly (readonly (number | null)[])[];
  /** The fixed opponents, if any, each with the scores against it in the order of the standings. */
  readonly against?: readonly (EntrantDetails & { name: string; scores: (number | null)[] })[];
}

/** Older shards hold no note on the chassis, but they do hold each chassis in words. */
function noted(comparison: Comparison, setup: TournamentSetup, tally: TournamentTally): Comparison {
  const [first, second] = setup.entrants.map(({ chassis }) => chassis);
  if (tally.chassisNote !== undefined || first === second) return comparison;
  const chassisNote = `The chassis differ: ${comparison.name} (${first}) and ${comparison.against} (${second}).`;
  return { ...comparison, chassisNote };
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
  { seed, standings, comparison }: Omit<TournamentResult, 'leftOut'>,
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
  return {
    seed,
    standings: standings.map((row) => ({ ...row, ...detailsOf(setup, tally, row.name) })),
    headToHead: order.map((entrant) => order.map((opponent) => scoreOf(entrant, opponent))),
    against: setup.opponents
      ? setup.entrants.slice(-setup.opponents).map(({ name }) => ({
          name,
          ...detailsOf(setup, tally, name),
          scores: order.map((entrant) => scoreOf(entrant, entrantIndex(setup, name))),
        }))
      : undefined,
    decided: tally.decided,
    comparison: comparison && noted(comparison, setup, tally),
    lostGame: lostGame(setup, tally),
    leftOut: setup.leftOut,
    lookReach: setup.lookReach ?? null,
  };
}
