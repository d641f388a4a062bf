import type { Shard } from '../batch/shard-file.ts';

/** What makes a run again, from the setup that a shard file or a worker thread is told. */
export const SHARD_KINDS = {
  mark: async () => (await import('../marking/publish.ts')).markShards,
  melee: async () => (await import('../tournament/batches.ts')).meleeBatch,
  odds: async () => (await import('../battle/odds-batch.ts')).oddsBatch,
  tournament: async () => (await import('../tournament/batches.ts')).tournamentBatch,
  'wumpus-eval': async () => (await import('../wumpus/eval-batch.ts')).evalBatch,
} satisfies Record<Shard['kind'], unknown>;
