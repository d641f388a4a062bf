import { deriveSeed } from '@robotwar/core';
import { randomWorld, type Size, type World } from '@robotwar/wumpus';
import {
  addEvaluation,
  emptyEvaluation,
  playTrial,
  type EvaluationSetup,
  type EvaluationTally,
} from '@robotwar/wumpus/internal';
import type { BatchKind } from '../batch/batch-kind.ts';
import { reportEvaluation } from './eval-report.ts';
import { loadAgent, type LoadedAgent } from './load-agent.ts';

export interface EvalSetup extends EvaluationSetup {
  readonly seed: number;
  readonly sandbox: boolean;
  readonly source: 'random' | 'files' | 'all';
  readonly size?: Size;
  /** The fingerprint of the worlds that are not random. */
  readonly worlds: string;
  /** The fingerprint of the agents' files. */
  readonly code: string;
}

export interface EvalLocal {
  /** Undefined for random worlds. */
  readonly worlds?: readonly { readonly world: World; readonly file?: string }[];
}

export const evalBatch: BatchKind<EvalSetup, EvalLocal, EvaluationTally> = {
  unit: 'worlds',

  async prepare(setup, { worlds }) {
    const loaded: LoadedAgent[] = [];
    for (const name of setup.agents) loaded.push(await loadAgent(name, setup));
    const agents = loaded.map(({ agent }) => agent);
    return {
      play(from, to) {
        const tally = emptyEvaluation(setup);
        for (let index = from; index < to; index++) {
          const seed = deriveSeed(setup.seed, index);
          const given = worlds?.[index] ?? { world: randomWorld(setup.rules, seed, setup.size) };
          playTrial(setup, agents, { ...given, seed }, tally);
        }
        return tally;
      },
      async dispose() {
        await Promise.all(loaded.map((each) => each.dispose()));
      },
    };
  },

  empty: emptyEvaluation,
  add: addEvaluation,
  report: reportEvaluation,
};
