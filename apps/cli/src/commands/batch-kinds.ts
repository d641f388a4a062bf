import type { BatchKind, Mergeable } from '../batch/batch-kind.ts';

/** By each kind's `name`, which is all that a shard file or a worker thread is told. */
const BATCH_KINDS: Record<string, () => Promise<BatchKind>> = {
  melee: async () => (await import('../tournament/melee-batch.ts')).meleeBatch,
  odds: async () => (await import('../battle/odds-batch.ts')).oddsBatch,
  tournament: async () => (await import('../tournament/tournament-batch.ts')).tournamentBatch,
  'wumpus-eval': async () => (await import('../wumpus/eval-batch.ts')).evalBatch,
};

export const loadKind = (name: string): Promise<BatchKind> => BATCH_KINDS[name]!();

/** Marking has shards too, but shares out students and not games. */
export async function loadMergeable(name: string): Promise<Mergeable> {
  return name === 'mark' ? (await import('../marking/publish.ts')).markShards : loadKind(name);
}
