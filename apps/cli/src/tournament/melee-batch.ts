import { meleeExperiment, type MeleeTally } from '@robotwar/core/internal/contests';
import { formatCsv } from '@robotwar/marking/internal/sheets';
import type { BatchKind } from '../batch/batch-kind.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatMeleeReport } from './format-report.ts';
import { loadPlayers, type Images } from './load-players.ts';
import { buildMeleeReport, type MeleeReport } from './melee-report.ts';
import type { MeleeSetup } from './tournament-setup.ts';

const CSV_COLUMNS = ['name', 'games', 'score', 'low', 'high', 'faults', 'chassis', 'path'] as const;

export const meleeBatch: BatchKind<MeleeSetup, Images, MeleeTally> = {
  name: 'melee',
  unit: 'rounds',
  open(setup) {
    const names = setup.entrants.map(({ name }) => name);
    const experiment = meleeExperiment(names, setup);
    const reportOn = (tally: MeleeTally): MeleeReport =>
      buildMeleeReport(setup, tally, experiment.summarize(tally));
    return {
      experiment,
      load: (images) => loadPlayers(setup, { images, size: setup.size }, experiment.player),
      async report(tally, { json }) {
        const report = reportOn(tally);
        await (json ? printJson(report) : print(formatMeleeReport(report, setup)));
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
