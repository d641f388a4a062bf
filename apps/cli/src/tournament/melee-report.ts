import type { MeleeResult, MeleeStanding } from '@robotwar/core';
import { gamesPerRound, type MeleeTally } from '@robotwar/core/internal/contests';
import {
  detailsOf,
  duelCommand,
  type ContestReport,
  type EntrantDetails,
} from './contest-report.ts';
import type { MeleeSetup } from './tournament-setup.ts';

/** What `--json` prints. */
export interface MeleeReport extends ContestReport {
  /** The robots in each game. */
  readonly melee: number;
  readonly games: number;
  readonly standings: readonly (MeleeStanding & EntrantDetails)[];
}

export function buildMeleeReport(
  setup: MeleeSetup,
  tally: MeleeTally,
  { seed, standings, comparison }: Omit<MeleeResult, 'leftOut'>,
): MeleeReport {
  const { entrants, size } = setup;
  const { firstLoss } = tally;
  const rounds = tally.entrants[0]!.points.count;
  return {
    seed,
    melee: size,
    games: rounds * gamesPerRound(entrants.length, size),
    standings: standings.map((row) => ({ ...row, ...detailsOf(setup, tally, row.name) })),
    decided: tally.decided,
    comparison,
    lostGame: firstLoss && {
      loser: entrants[0]!.name,
      winner: entrants[firstLoss.winner]!.name,
      command: duelCommand(setup, firstLoss.game),
    },
    leftOut: setup.leftOut,
    lookReach: setup.lookReach ?? null,
  };
}
