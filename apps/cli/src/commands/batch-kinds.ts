import type { Batch } from '../batch/batch.ts';

/** What makes a batch again, from the setup that a shard file or a worker thread is told. */
export const BATCH_KINDS: Record<Batch['kind'], () => Promise<(setup: never) => Batch>> = {
  melee: async () => (await import('../tournament/batches.ts')).meleeBatch,
  odds: async () => (await import('../battle/odds-batch.ts')).oddsBatch,
  tournament: async () => (await import('../tournament/batches.ts')).tournamentBatch,
  'wumpus-eval': async () => (await import('../wumpus/eval-batch.ts')).evalBatch,
};
