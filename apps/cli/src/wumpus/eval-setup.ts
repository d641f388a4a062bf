import type { EvaluationSetup } from '@robotwar/wumpus/internal/analysis';

export interface EvalSetup extends EvaluationSetup {
  readonly sandbox: boolean;
  readonly source: 'random' | 'files' | 'all';
  /** The fingerprint of the worlds that are not random. */
  readonly worlds: string;
  /** The fingerprint of the agents' files. */
  readonly code: string;
}
