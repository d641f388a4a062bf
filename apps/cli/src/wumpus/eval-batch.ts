import {
  evaluationExperiment,
  type EvaluationPlayers,
  type EvaluationTally,
} from '@robotwar/wumpus/internal/analysis';
import type { BatchKind } from '../batch/batch-kind.ts';
import { reportEvaluation } from './eval-report.ts';
import type { EvalSetup } from './eval-setup.ts';
import { loadAgent } from '../loading/load-agent.ts';
import type { LoadedAgent } from '../loading/loaded.ts';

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
        for (const name of setup.agents) loaded.push(await loadAgent(name, setup));
        return {
          play: experiment.player({ agents: loaded.map(({ agent }) => agent), ...local }),
          dispose: async () => void (await Promise.all(loaded.map((each) => each.dispose()))),
        };
      },
      report: (tally, { json }) => reportEvaluation(experiment.summarize(tally), setup, json),
    };
  },
};
