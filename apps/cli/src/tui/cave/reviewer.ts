import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Review } from '@robotwar/wumpus';
import type { GameRecord } from '@robotwar/wumpus/internal/viewing';

// The solver's first answer takes seconds and makes later ones quick, so one thread gives them all.
let solver: { readonly worker: Worker; readonly failure: Promise<never> } | undefined;

function startSolver(): NonNullable<typeof solver> {
  const worker = new Worker(new URL('./review-worker.js', import.meta.url));
  worker.unref();
  const failure = once(worker, 'error').then(([error]) => {
    solver = undefined;
    throw error;
  });
  return { worker, failure };
}

/** Reviews a game on a 4 x 4 cave in another thread, which does not keep the program alive. */
export async function reviewInBackground(record: GameRecord): Promise<Review> {
  const { worker, failure } = (solver ??= startSolver());
  const { port1: inbox, port2: reply } = new MessageChannel();
  try {
    const answer = once(inbox, 'message');
    inbox.unref();
    worker.postMessage({ record, reply }, [reply]);
    const [review] = await Promise.race([answer, failure]);
    return review as Review;
  } finally {
    inbox.close();
  }
}
