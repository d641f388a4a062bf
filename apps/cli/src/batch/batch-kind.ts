import type { Experiment } from '@robotwar/core/internal/support';

/** A run whose `Setup` is known, and what can be done with its tallies. */
interface Tallying<Tally> {
  readonly experiment: Pick<Experiment<Tally, unknown, never>, 'empty' | 'add'>;
  /** `seconds` is the time spent playing. */
  report(tally: Tally, options: { json?: boolean; seconds: number; out?: string }): Promise<void>;
  csv?(tally: Tally): string;
  /** For a run that may stop early: it is asked after `every` games. */
  readonly stop?: { readonly every: number; when(tally: Tally): boolean };
}

/**
 * A command whose shards merge. `Setup` is all that decides the result, as plain JSON data: shards
 * store it and must agree on it.
 */
export interface Mergeable<Setup = unknown, Tally = unknown> {
  /** Stored in shard files. */
  readonly name: string;
  /** Whether its report takes `out`. */
  readonly writesFolder?: true;
  open(setup: Setup): Tallying<Tally>;
}

/**
 * An experiment as a command runs it. `Local` is what only this machine needs, such as paths, and
 * may be anything that a thread can be sent.
 */
export interface BatchKind<Setup = unknown, Local = unknown, Tally = unknown> extends Mergeable<
  Setup,
  Tally
> {
  /** What the games are called, in the plural. */
  readonly unit: string;
  /** `load` loads users' code, which only a worker does. */
  open(setup: Setup): Tallying<Tally> & { load(local: Local): Promise<LoadedPlayers<Tally>> };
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
