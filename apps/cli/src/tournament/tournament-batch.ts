import type { RobotTypes } from '@robotwar/core';
import {
  recordOf,
  tournamentExperiment,
  type TournamentTally,
} from '@robotwar/core/internal/contests';
import type { BatchKind } from '../batch/batch-kind.ts';
import { formatCsv } from '../io/csv.ts';
import { print, printJson } from '../io/stdout.ts';
import { disposeOf, seatEntrants } from './entrants.ts';
import { duelCommand, formatReport, lostGame, type TournamentReport } from './report.ts';
import type { TournamentSetup } from './tournament-setup.ts';

const CSV_COLUMNS = [
  'name',
  'games',
  'wins',
  'draws',
  'losses',
  'score',
  'elo',
  'eloLow',
  'eloHigh',
  'faults',
  'chassis',
] as const;

const namesIn = ({ entrants }: TournamentSetup): string[] => entrants.map(({ name }) => name);

function reportOf(setup: TournamentSetup, tally: TournamentTally): TournamentReport {
  const names = namesIn(setup);
  const { seed, standings, comparison } = tournamentExperiment(names, setup).summarize(tally);
  const order = standings.map(({ name }) => names.indexOf(name));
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

export const tournamentBatch: BatchKind<TournamentSetup, null, TournamentTally, RobotTypes> = {
  name: 'tournament',
  unit: 'pairs of games',

  experiment: (setup) => tournamentExperiment(namesIn(setup), setup),

  async load({ entrants, sandbox }) {
    const seated = await seatEntrants(
      entrants.map(({ argument }) => argument),
      sandbox,
    );
    const types = seated.map(({ type }, index) => [entrants[index]!.name, type] as const);
    return { players: Object.fromEntries(types), dispose: () => disposeOf(seated) };
  },

  async report(setup, tally, { json }) {
    const report = reportOf(setup, tally);
    await (json ? printJson(report) : print(formatReport(report, setup.arena)));
  },

  csv(setup, tally) {
    const rows = reportOf(setup, tally).standings.map((row) => CSV_COLUMNS.map((key) => row[key]));
    return formatCsv([CSV_COLUMNS, ...rows]);
  },
};
