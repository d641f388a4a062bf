import type { RobotTypes, Scenario } from '@robotwar/core';
import type { Locate } from '@robotwar/core/internal/engine';
import type { MachinePool, ProgramImage } from '@robotwar/sandbox';
import type { AgentFactory, RulesName } from '@robotwar/wumpus';
import type { Confinement } from './child/launch.ts';

export interface LoadOptions {
  readonly sandbox?: boolean;
  /** For the sandbox: machines that are shared with other files. */
  readonly pool?: MachinePool;
  /** For the sandbox: what files gave when they were loaded before, by their paths. */
  readonly images?: ReadonlyMap<string, ProgramImage>;
  /** For someone else's work: what it may reach. */
  readonly confinement?: Confinement;
}

export interface LoadedRobots {
  readonly types: RobotTypes;
  readonly locate?: Locate;
  /** These two are for one file in the sandbox. */
  readonly image?: ProgramImage;
  readonly fuelBurnt?: () => number;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  /** Call before the battles of a scenario, to get a sandbox or process ready for each robot. */
  prepare(scenario: Scenario): Promise<void>;
  dispose(): Promise<void>;
}

export interface LoadedAgent {
  /** A file's agent plays one world at a time. */
  readonly agent: AgentFactory;
  /** Of a file: the name of the agent that plays, and of the others. */
  readonly name?: string;
  readonly others?: readonly string[];
  /** In the sandbox. */
  readonly fuelBurnt?: () => number;
  /** The rule set that it was written for, if it says so. */
  readonly rules?: RulesName;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  dispose(): Promise<void>;
}
