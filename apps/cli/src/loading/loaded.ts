import type { RobotTypes, Scenario } from '@robotwar/core';
import type { Locate } from '@robotwar/core/internal/engine';
import type { AgentFactory, RulesName } from '@robotwar/wumpus';

export interface LoadedRobots {
  readonly types: RobotTypes;
  readonly locate?: Locate;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  /** Call before the battles of a scenario, to get a sandbox or process ready for each robot. */
  prepare(scenario: Scenario): Promise<void>;
  dispose(): Promise<void>;
}

export interface LoadedAgent {
  /** A file's agent plays one world at a time. */
  readonly agent: AgentFactory;
  /** The rule set that it was written for, if it says so. */
  readonly rules?: RulesName;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  dispose(): Promise<void>;
}
