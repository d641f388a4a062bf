import type { Scenario } from '@robotwar/core';
import type { AgentCode, RobotCode } from '@robotwar/exercises';
import type { MachinePool, ProgramImage } from '@robotwar/sandbox';
import type { Confinement } from '../process/launch.ts';
import type { CannotRunError } from '../system/file-errors.ts';

export interface FileOptions {
  /** Runs TypeScript and JavaScript in the sandbox. Other languages run as child processes anyway. */
  readonly sandbox?: boolean;
  /** The seconds for one answer, outside the sandbox. By default `ROBOTWAR_TIMEOUT` sets them. */
  readonly timeout?: number;
  /** Somebody watches the game, so a program sends its drawings and plays move by move. */
  readonly watched?: boolean;
  /** Gets remarks on a file as it loads, such as a method that nearly has a hook's name. */
  readonly onNote?: (text: string) => void;
  /**
   * Gets what a file outside the sandbox does wrong later, such as an error in a timer. With this
   * option, the process's unhandled rejections are reported here too, and no longer end it.
   */
  readonly onWarning?: (text: string) => void;
}

export interface LoadOptions extends FileOptions {
  /** For the sandbox: machines that are shared with other files. */
  readonly pool?: MachinePool;
  /** For the sandbox: what files gave when they were loaded before, by their paths. */
  readonly images?: ReadonlyMap<string, ProgramImage>;
  /** For someone else's work: what it may reach. */
  readonly confinement?: Confinement;
}

export interface LoadedFile {
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  /** Ends its child processes. */
  dispose(): Promise<void>;
}

/** Pass its `types` and `locate` to a `Battle`, so that a fault names its file and line. */
export interface RobotFiles extends LoadedFile, RobotCode {
  /** Call before the battles of a scenario, to get a sandbox or process ready for each robot. */
  prepare(scenario: Scenario): Promise<void>;
}

/** A file's agent plays one world at a time. */
export type AgentSource = LoadedFile & AgentCode;

export interface Obstructed {
  /** Of a child process: a fault in its games for which this machine is to blame. */
  readonly obstacle?: () => CannotRunError | undefined;
}

export interface LoadedRobots extends RobotFiles, Obstructed {
  /** For one file in the sandbox. */
  readonly image?: ProgramImage;
}

export type LoadedAgent = AgentSource & Obstructed;
