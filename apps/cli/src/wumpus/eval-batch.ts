import {
  evaluationExperiment,
  type EvaluationPlayers,
  type EvaluationSetup,
  type EvaluationTally,
} from '@robotwar/wumpus/internal/analysis';
import type { BatchKind } from '../batch/batch-kind.ts';
import { reportEvaluation } from './eval-report.ts';
import { loadAgent, type LoadedAgent } from './load-agent.ts';

export interface EvalSetup extends EvaluationSetup {
  readonly sandbox: boolean;
  readonly source: 'random' | 'files' | 'all';
  /** The fingerprint of the worlds that are not random. */
  readonly worlds: string;
  /** The fingerprint of the agents' files. */
  readonly code: string;
}

export type EvalLocal = Pick<EvaluationPlayers, 'worlds'>;

export const evalBatch: BatchKind<EvalSetup, EvalLocal, EvaluationTally, EvaluationPlayers> = {
  unit: 'worlds',

  experiment: evaluationExperiment,

  async load(setup, { worlds }) {
    const loaded: LoadedAgent[] = [];
    for (const name of setup.agents) loaded.push(await loadAgent(name, setup));
    const agents = loaded.map(({ agent }) => agent);
    return {
      players: { agents, worlds },
      async dispose() {
        await Promise.all(loaded.map((each) => each.dispose()));
      },
    };
  },

  report: reportEvaluation,
};
