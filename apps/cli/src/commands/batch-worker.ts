import { threadId } from 'node:worker_threads';
import { InputError } from '@robotwar/core';
import { playRange, type GameRange } from '@robotwar/core/internal/support';
import { workerData } from 'piscina';
import type { Batch } from '../batch/batch.ts';
import type { WorkerAnswer, WorkerJob } from '../batch/worker-pool.ts';
import { SHARD_KINDS } from './batch-kinds.ts';

const job = workerData as WorkerJob;
const { experiment, load }: Batch = (await SHARD_KINDS[job.kind]())(job.setup as never);
let loading: ReturnType<typeof load> | undefined;

/** Plays a range of games. Without one, it releases what the worker holds. */
export default async function work(range: GameRange | null): Promise<WorkerAnswer | undefined> {
  if (range === null) return void (await (await loading)?.dispose());
  try {
    const { play } = await (loading ??= load(job.local));
    const began = performance.now();
    const tally = playRange(play, range, experiment.empty());
    return { tally, seconds: (performance.now() - began) / 1000, threadId };
  } catch (error) {
    if (error instanceof InputError) return { file: error.file, diagnostics: error.diagnostics };
    throw error;
  }
}
