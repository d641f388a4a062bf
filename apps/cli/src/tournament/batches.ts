import type { StarterTypes } from '@robotwar/core';
import {
  isDecided,
  meleeExperiment,
  PAIRS_A_LOOK,
  tournamentExperiment,
  type MeleeTally,
  type TournamentTally,
} from '@robotwar/core/internal/contests';
import type { Experiment } from '@robotwar/core/internal/support';
import { disposeEntrants, prepareEntrants } from '@robotwar/programs/internal/loading';
import { MachinePool, type ProgramImage } from '@robotwar/sandbox';
import type { Batch } from '../batch/batch.ts';
import { fileOptions } from '../io/notes.ts';
import { printResult } from '../io/output.ts';
import { formatReport, standingsCsv } from './format-report.ts';
import { meleeReport, tournamentReport } from './report.ts';
import type { MeleeReport, MeleeSetup, TournamentReport, TournamentSetup } from './report.ts';

/** The sandboxed files as the main thread loaded them, by their paths. All workers share them. */
type Images = ReadonlyMap<string, ProgramImage>;

const namesOf = ({ entrants }: TournamentSetup): string[] => entrants.map(({ name }) => name);

/** What duels and melees share. A duel is a game of two robots or teams. */
function contest<Setup extends TournamentSetup & Partial<MeleeSetup>, Tally, Result>(
  setup: Setup,
  experiment: Experiment<Tally, Result, StarterTypes>,
  build: (setup: Setup, tally: Tally, result: Result) => TournamentReport | MeleeReport,
): Omit<Batch<Images, Tally>, 'kind' | 'unit'> {
  const { sandbox, team = 1, size = 2 } = setup;
  const reportOn = (tally: Tally) => build(setup, tally, experiment.summarize(tally));
  return {
    setup,
    experiment,
    async load(images) {
      const words = setup.entrants.map(({ argument }) => argument);
      const seatsEach = team * Math.ceil(size / words.length);
      const pool = new MachinePool();
      const options = { ...fileOptions(sandbox), pool, images };
      const entrants = await prepareEntrants(words, options, seatsEach);
      const sandboxed = entrants.filter(({ file }) => file?.robots.image).length;
      await pool.reserve(Math.min(team * size, seatsEach * sandboxed));
      const types = entrants.map(({ type }, index) => [setup.entrants[index]!.name, type] as const);
      const play = experiment.player(Object.fromEntries(types));
      return { play, dispose: () => disposeEntrants(entrants) };
    },
    report(tally, options) {
      const report = reportOn(tally);
      return printResult(options, report, () => formatReport(report, setup));
    },
    csv: (tally) => standingsCsv(reportOn(tally)),
  };
}

export function tournamentBatch(setup: TournamentSetup): Batch<Images, TournamentTally> {
  const shared = contest(setup, tournamentExperiment(namesOf(setup), setup), tournamentReport);
  const when = ({ pairings }: TournamentTally): boolean => isDecided(pairings[0]!.scores);
  const stop = setup.untilDecided ? { every: PAIRS_A_LOOK, when } : undefined;
  return { ...shared, kind: 'tournament', unit: 'pairs of games', stop };
}

export function meleeBatch(setup: MeleeSetup): Batch<Images, MeleeTally> {
  const shared = contest(setup, meleeExperiment(namesOf(setup), setup), meleeReport);
  return { ...shared, kind: 'melee', unit: 'rounds' };
}
