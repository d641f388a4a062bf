import { InputError } from '@robotwar/core';
import type { GameRange } from '@robotwar/core/internal/support';
import type { Batch } from './batch.ts';

// Long enough to outweigh the messages, short enough for the progress bar and Ctrl-C.
const CHUNK_SECONDS = 0.1;

/** What each worker is told at its start. */
export type WorkerJob = Pick<Batch, 'kind' | 'setup'> & { readonly local: unknown };

/** A range as it was played, or an `InputError` as data, since it loses its class between threads. */
export type WorkerAnswer =
  | { readonly tally: unknown; readonly seconds: number; readonly threadId: number }
  | Pick<InputError, 'file' | 'diagnostics'>;

export interface PoolOptions {
  readonly jobs: number;
  /** Stops the work. The games that were handed over by then are the first ones, without gaps. */
  readonly signal: AbortSignal;
  /** A fixed length for each run of games. Without it, the length follows their speed. */
  readonly chunk?: number;
  /** Gets the tally of each run of games, in the order of the games. */
  onPart(tally: unknown, games: number): void;
}

/** Plays a range of a batch on worker threads. Returns the seconds that the busiest one played. */
export async function playOnPool(
  job: WorkerJob,
  range: GameRange,
  options: PoolOptions,
): Promise<number> {
  const { signal } = options;
  const threads = Math.min(options.jobs, range.to - range.from);
  if (threads === 0) return 0;
  const { Piscina } = await import('piscina');
  const pool = new Piscina<GameRange | null, WorkerAnswer>({
    // The bundle puts the worker beside every other chunk.
    filename: new URL('batch-worker.js', import.meta.url).href,
    workerData: job,
    minThreads: threads,
    maxThreads: threads,
    // An idle worker must keep serving its event loop, for its child processes and its output.
    atomics: 'disabled',
  });
  const secondsByThread = new Map<number, number>();
  const waiting = new Map<number, { tally: unknown; to: number }>();
  let nextToPlay = range.from;
  let nextToHandOver = range.from;

  async function keepThreadBusy(): Promise<void> {
    for (let size = 1; nextToPlay < range.to && !signal.aborted;) {
      const from = nextToPlay;
      // Chunks shrink towards the end, so that the threads finish together.
      const length = options.chunk ?? Math.min(size, Math.ceil((range.to - from) / threads));
      const to = (nextToPlay = Math.min(range.to, from + length));
      const outcome = await pool.run({ from, to });
      if ('diagnostics' in outcome) throw new InputError(outcome.file, outcome.diagnostics);
      if (signal.aborted) return;
      const { tally, seconds, threadId } = outcome;
      secondsByThread.set(threadId, (secondsByThread.get(threadId) ?? 0) + seconds);
      size = Math.ceil((to - from) * Math.min(4, CHUNK_SECONDS / seconds));
      waiting.set(from, { tally, to });
      for (let part; !signal.aborted && (part = waiting.get(nextToHandOver));) {
        waiting.delete(nextToHandOver);
        options.onPart(part.tally, part.to - nextToHandOver);
        nextToHandOver = part.to;
      }
    }
  }

  const onEveryThread = (task: () => Promise<unknown>): Promise<unknown> =>
    Promise.all(Array.from({ length: threads }, task));
  try {
    await Promise.race([
      onEveryThread(keepThreadBusy).then(() => onEveryThread(() => pool.run(null))),
      new Promise((resolve) => signal.addEventListener('abort', resolve)),
      new Promise((_, reject) => pool.on('error', reject)),
    ]);
  } finally {
    await pool.destroy();
  }
  return Math.max(0, ...secondsByThread.values());
}
