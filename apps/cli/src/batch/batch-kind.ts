import type { Experiment } from '@robotwar/core/internal/support';

/**
 * An experiment as a command runs it. `Setup` is all that decides the result: shards store it and
 * must agree on it. `Local` is what only this machine needs, such as paths. `Setup` is plain JSON
 * data, and `Local` anything that a thread can be sent.
 */
export interface BatchKind<Setup = unknown, Local = unknown, Tally = unknown> {
  /** Stored in shard files. */
  readonly name: string;
  /** What the games are called, in the plural. */
  readonly unit: string;
  open(setup: Setup): {
    readonly experiment: Pick<Experiment<Tally, unknown, never>, 'empty' | 'add'>;
    /** Loads users' code, which only a worker does. */
    load(local: Local): Promise<LoadedPlayers<Tally>>;
    /** `seconds` is the time spent playing. */
    report(tally: Tally, options: { json?: boolean; seconds: number }): Promise<void>;
    csv?(tally: Tally): string;
  };
}

export interface LoadedPlayers<Tally> {
  play(index: number, tally: Tally): void;
  dispose(): Promise<void>;
}

export interface Batch<Setup, Local> {
  readonly setup: Setup;
  readonly local: Local;
  /** How many games, over all shards. */
  readonly total: number;
  /** The files that no output may overwrite. */
  readonly inputs: readonly string[];
}
