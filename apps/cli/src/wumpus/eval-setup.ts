import type { EvaluationSetup } from '@robotwar/wumpus/internal/analysis';

/** An agent that was asked for and does not load. */
export interface LeftOutAgent {
  readonly agent: string;
  /** Among the agents that were asked for, from 0. */
  readonly index: number;
  readonly reason: string;
}

export interface EvalSetup extends EvaluationSetup {
  readonly sandbox: boolean;
  readonly source: 'random' | 'files' | 'all';
  /** The fingerprint of the worlds that are not random. */
  readonly worlds: string;
  /** The fingerprint of the agents' files. */
  readonly code: string;
  /** Absent if all agents load. */
  readonly leftOut?: readonly LeftOutAgent[];
}
