import type { Experiment } from '@robotwar/core/internal/support';

/** Users' code, loaded in a worker. */
export interface Loaded<Players> {
  readonly players: Players;
  dispose(): Promise<void>;
}

export interface ReportOptions {
  readonly json?: boolean;
  /** The time spent playing. */
  readonly seconds: number;
}

/**
 * An experiment as a command runs it. `Setup` is all that decides the result: shards store it and
 * must agree on it. `Local` is what only this machine needs, such as paths. Both are plain JSON
 * data.
 */
export interface BatchKind<Setup = unknown, Local = unknown, Tally = unknown, Players = unknown> {
  /** Stored in shard files. */
  readonly name: string;
  /** What the games are called, in the plural. */
  readonly unit: string;
  experiment(setup: Setup): Experiment<Tally, unknown, Players>;
  load(setup: Setup, local: Local): Promise<Loaded<Players>>;
  report(setup: Setup, tally: Tally, options: ReportOptions): Promise<void>;
  csv?(setup: Setup, tally: Tally): string;
}

export interface Batch<Setup = unknown, Local = unknown> {
  readonly setup: Setup;
  readonly local: Local;
  /** How many games, over all shards. */
  readonly total: number;
  /** The files that no output may overwrite. */
  readonly inputs: readonly string[];
}
