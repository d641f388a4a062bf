import type { StarterTypes } from '@robotwar/core';
import { isDecided, PAIRS_A_LOOK, type TournamentTally } from '@robotwar/core/internal/contests';
import {
  meleeExperiment,
  tournamentExperiment,
  type MeleeTally,
} from '@robotwar/core/internal/contests';
import type { PlayGame } from '@robotwar/core/internal/support';
import { formatCsv } from '@robotwar/marking/internal/sheets';
import { disposeEntrants, prepareEntrants } from '@robotwar/programs/internal/loading';
import { MachinePool, type ProgramImage } from '@robotwar/sandbox';
import type { Batch } from '../batch/batch.ts';
import { fileOptions } from '../io/notes.ts';
import { printResult } from '../io/output.ts';
import { formatMelee, formatTournament } from './format-report.ts';
import { meleeReport, tournamentReport } from './report.ts';
import type { MeleeSetup, Report, TournamentSetup } from './report.ts';

/** The sandboxed files as the main thread loaded them, by their paths. All workers share them. */
type Images = ReadonlyMap<string, ProgramImage>;

const DUEL_COLUMNS = ['wins', 'draws', 'losses', 'score', 'elo', 'eloLow', 'eloHigh'] as const;

const namesOf = ({ entrants }: TournamentSetup): string[] => entrants.map(({ name }) => name);

/** Loads the entrants' code in a worker, for games of `size` robots or teams. */
async function loadPlayers<Tally>(
  { sandbox, team = 1, size = 2, ...setup }: TournamentSetup & Partial<MeleeSetup>,
  images: Images,
  player: (types: StarterTypes) => PlayGame<Tally>,
): ReturnType<Batch<Images, Tally>['load']> {
  const words = setup.entrants.map(({ argument }) => argument);
  const seatsEach = team * Math.ceil(size / words.length);
  const pool = new MachinePool();
  const entrants = await prepareEntrants(
    words,
    { ...fileOptions(sandbox), pool, images },
    seatsEach,
  );
  const sandboxed = entrants.filter(({ file }) => file?.robots.image).length;
  await pool.reserve(Math.min(team * size, seatsEach * sandboxed));
  const types = entrants.map(({ type }, index) => [setup.entrants[index]!.name, type] as const);
  return { play: player(Object.fromEntries(types)), dispose: () => disposeEntrants(entrants) };
}

function standingsCsv<Figure extends string>(
  { standings }: Report<Record<Figure | 'games', number>>,
  figures: readonly Figure[],
): string {
  const columns = ['name', 'games', ...figures, 'faults', 'chassis', 'path'] as const;
  return formatCsv([columns, ...standings.map((row) => columns.map((key) => row[key] ?? ''))]);
}

export function tournamentBatch(setup: TournamentSetup): Batch<Images, TournamentTally> {
  const experiment = tournamentExperiment(namesOf(setup), setup);
  const reportOn = (tally: TournamentTally) =>
    tournamentReport(setup, tally, experiment.summarize(tally));
  const when = ({ pairings }: TournamentTally): boolean => isDecided(pairings[0]!.scores);
  return {
    ...{ kind: 'tournament', unit: 'pairs of games', setup, experiment },
    stop: setup.untilDecided ? { every: PAIRS_A_LOOK, when } : undefined,
    load: (images) => loadPlayers(setup, images, experiment.player),
    report(tally, options) {
      const report = reportOn(tally);
      return printResult(options, report, () => formatTournament(report, setup));
    },
    csv: (tally) => standingsCsv(reportOn(tally), DUEL_COLUMNS),
  };
}

export function meleeBatch(setup: MeleeSetup): Batch<Images, MeleeTally> {
  const experiment = meleeExperiment(namesOf(setup), setup);
  const reportOn = (tally: MeleeTally) => meleeReport(setup, tally, experiment.summarize(tally));
  return {
    ...{ kind: 'melee', unit: 'rounds', setup, experiment },
    load: (images) => loadPlayers(setup, images, experiment.player),
    report(tally, options) {
      const report = reportOn(tally);
      return printResult(options, report, () => formatMelee(report, setup));
    },
    csv: (tally) => standingsCsv(reportOn(tally), ['score', 'low', 'high']),
  };
}
