import { loadAgent, type LoadedAgent } from '@robotwar/programs/internal/loading';
import {
  evaluationExperiment,
  type EvaluationPlayers,
  type EvaluationTally,
} from '@robotwar/wumpus/internal/analysis';
import type { BatchKind } from '../batch/batch-kind.ts';
import { printingNotes } from '../io/notes.ts';
import { reportEvaluation } from './eval-report.ts';
import type { EvalSetup } from './eval-setup.ts';

export type EvalLocal = Pick<EvaluationPlayers, 'worlds' | 'hangMemory'>;

export const evalBatch: BatchKind<EvalSetup, EvalLocal, EvaluationTally> = {
  name: 'wumpus-eval',
  unit: 'worlds',
  open(setup) {
    const experiment = evaluationExperiment(setup);
    return {
      experiment,
      async load(local) {
        const loaded: LoadedAgent[] = [];
        const options = { ...printingNotes(), sandbox: setup.sandbox };
        for (const name of setup.agents) loaded.push(await loadAgent(name, options));
        return {
          play: experiment.player({ agents: loaded.map(({ agent }) => agent), ...local }),
          dispose: async () => void (await Promise.all(loaded.map((each) => each.dispose()))),
        };
      },
      report: (tally, { json }) => reportEvaluation(experiment.summarize(tally), setup, json),
    };
  },
};
