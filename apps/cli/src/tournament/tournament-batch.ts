import {
  isDecided,
  PAIRS_A_LOOK,
  tournamentExperiment,
  type TournamentTally,
} from '@robotwar/core/internal/contests';
import { formatCsv } from '@robotwar/marking/internal/sheets';
import type { BatchKind } from '../batch/batch-kind.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatReport } from './format-report.ts';
import { loadPlayers, type Images } from './load-players.ts';
import { buildReport, type TournamentReport } from './tournament-report.ts';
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
  'path',
] as const;

export const tournamentBatch: BatchKind<TournamentSetup, Images, TournamentTally> = {
  name: 'tournament',
  unit: 'pairs of games',
  open(setup) {
    const names = setup.entrants.map(({ name }) => name);
    const experiment = tournamentExperiment(names, setup);
    const reportOn = (tally: TournamentTally): TournamentReport =>
      buildReport(setup, tally, experiment.summarize(tally));
    return {
      experiment,
      stop: setup.untilDecided
        ? { every: PAIRS_A_LOOK, when: ({ pairings }) => isDecided(pairings[0]!.scores) }
        : undefined,
      load: (images) => loadPlayers(setup, { images, size: 2 }, experiment.player),
      async report(tally, { json }) {
        const report = reportOn(tally);
        await (json ? printJson(report) : print(formatReport(report, setup)));
      },
      csv(tally) {
        const rows = reportOn(tally).standings.map((row) =>
          CSV_COLUMNS.map((key) => row[key] ?? ''),
        );
        return formatCsv([CSV_COLUMNS, ...rows]);
      },
    };
  },
};
