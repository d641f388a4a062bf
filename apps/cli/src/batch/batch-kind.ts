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
export interface BatchKind<Setup, Local, Tally, Players> {
  /** What the games are called, in the plural. */
  readonly unit: string;
  experiment(setup: Setup): Experiment<Tally, unknown, Players>;
  load(setup: Setup, local: Local): Promise<Loaded<Players>>;
  report(setup: Setup, tally: Tally, options: ReportOptions): Promise<void>;
  csv?(setup: Setup, tally: Tally): string;
}

/** The keys are stored in shard files. */
const BATCH_KINDS = {
  odds: async () => (await import('../battle/odds-batch.ts')).oddsBatch,
  tournament: async () => (await import('../tournament/tournament-batch.ts')).tournamentBatch,
  'wumpus-eval': async () => (await import('../wumpus/eval-batch.ts')).evalBatch,
};

export type KindName = keyof typeof BATCH_KINDS;

export function loadKind(name: KindName): Promise<BatchKind<unknown, unknown, unknown, unknown>> {
  return BATCH_KINDS[name]() as Promise<BatchKind<unknown, unknown, unknown, unknown>>;
}

type Arguments<Name extends KindName> = Parameters<
  Awaited<ReturnType<(typeof BATCH_KINDS)[Name]>>['load']
>;

export interface Batch<Name extends KindName = KindName> {
  readonly kind: Name;
  readonly setup: Arguments<Name>[0];
  readonly local: Arguments<Name>[1];
  /** How many games, over all shards. */
  readonly total: number;
  /** The files that no output may overwrite. */
  readonly inputs: readonly string[];
}
