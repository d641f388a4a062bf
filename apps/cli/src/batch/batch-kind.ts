/** Plays games of a batch, in a worker. */
export interface Player<Tally> {
  /** Games `from` up to, but not including, `to`. A game depends only on the setup and its index. */
  play(from: number, to: number): Tally;
  dispose(): Promise<void>;
}

export interface ReportOptions {
  readonly json?: boolean;
  /** The time spent playing. */
  readonly seconds: number;
}

/**
 * Work that is many independent games. `Setup` is all that decides the result: shards store it and
 * must agree on it. `Local` is what only this machine needs, such as paths. All three types are
 * plain JSON data.
 */
export interface BatchKind<Setup, Local, Tally> {
  /** What the games are called, in the plural. */
  readonly unit: string;
  prepare(setup: Setup, local: Local): Promise<Player<Tally>>;
  empty(setup: Setup): Tally;
  /** Parts arrive in the order of their games. */
  add(total: Tally, part: Tally): void;
  report(setup: Setup, tally: Tally, options: ReportOptions): Promise<void>;
  csv?(setup: Setup, tally: Tally): string;
}

/** The keys are stored in shard files. */
const BATCH_KINDS = {
  odds: async () => (await import('../battle/odds-batch.ts')).oddsBatch,
  tournament: async () => (await import('../tournament/tournament-batch.ts')).tournamentBatch,
  'wumpus-eval': async () => (await import('../wumpus/eval-batch.ts')).evalBatch,
} satisfies Record<string, () => Promise<BatchKind<unknown, unknown, unknown>>>;

export type KindName = keyof typeof BATCH_KINDS;

export function loadKind(name: KindName): Promise<BatchKind<unknown, unknown, unknown>> {
  return BATCH_KINDS[name]();
}

type Arguments<Name extends KindName> = Parameters<
  Awaited<ReturnType<(typeof BATCH_KINDS)[Name]>>['prepare']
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
