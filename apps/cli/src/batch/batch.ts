import { UsageError, type Experiment } from '@robotwar/core/internal/support';
import type { JsonOption } from '../io/output.ts';
import { drawSeed } from '../io/repeat.ts';

/** A run whose shards merge. */
export interface Mergeable<Tally = unknown> {
  readonly experiment: Pick<Experiment<Tally, unknown, never>, 'empty' | 'add'>;
  /** `seconds` is the time spent playing. Only marks take `out`, the folder to write. */
  report(tally: Tally, options: JsonOption & { seconds: number; out?: string }): Promise<void>;
  csv?(tally: Tally): string;
}

/** An experiment as a command runs it. */
export interface Batch<Local = unknown, Tally = unknown> extends Mergeable<Tally> {
  /** A shard file or a worker thread is told this and the setup, and makes the batch again. */
  readonly kind: 'melee' | 'odds' | 'tournament' | 'wumpus-eval';
  /** All that decides the result, as plain JSON data. Shards must agree on it. */
  readonly setup: object;
  /** What the games are called, in the plural. */
  readonly unit: string;
  /** For a run that may stop early: it is asked after `every` games. */
  readonly stop?: { readonly every: number; when(tally: Tally): boolean };
  /** Loads users' code in a worker. `local` is what only this machine needs, such as paths. */
  load(
    local: Local,
  ): Promise<{ play(index: number, tally: Tally): void; dispose(): Promise<unknown> }>;
}

/** Shard `index` of `count`, from 1. */
export interface ShardNumber {
  readonly index: number;
  readonly count: number;
}

export interface BatchOptions extends JsonOption {
  readonly seed?: number;
  readonly jobs?: number;
  readonly shard?: ShardNumber;
  readonly out?: string;
  readonly csv?: string;
}

/** Also refuses a shard without the options that it needs. */
export function batchSeed({ seed, shard, out, csv }: BatchOptions): number {
  if (shard === undefined) return seed ?? drawSeed();
  if (seed === undefined) throw new UsageError('--shard needs --seed, the same for every shard');
  if (out === undefined) throw new UsageError('--shard needs --out FILE, to save its result');
  if (csv !== undefined) throw new UsageError('a shard writes no CSV file: give --csv to merge');
  return seed;
}
