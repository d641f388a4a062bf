import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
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

/**
 * Plays a range of a batch on worker threads, until Ctrl-C or the batch's own `stop`. The tally is of
 * the first games, without gaps, and `seconds` is the time that the busiest thread played.
 */
export async function playOnPool(
  { kind, setup, experiment, stop }: Batch,
  { local, range, jobs }: { local: unknown; range: GameRange; jobs: number | undefined },
  onProgress: (played: number) => void,
): Promise<{ tally: unknown; played: number; seconds: number }> {
  const total = experiment.empty();
  const threads = Math.min(jobs ?? availableParallelism(), range.to - range.from);
  if (threads === 0) return { tally: total, played: 0, seconds: 0 };
  const { Piscina } = await import('piscina');
  // V8 then compiles a whole turn as one piece: long `odds` of the assignment take an eighth less.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=6000');
  setFlagsFromString('--max-inlined-bytecode-size-absolute=12000');
  // It then keeps calls quick that meet many classes: `odds` of all seven types take a tenth less.
  setFlagsFromString('--max-valid-polymorphic-map-count=10');
  const pool = new Piscina<GameRange | null, WorkerAnswer>({
    // The bundle puts the worker beside every other chunk.
    filename: new URL('batch-worker.js', import.meta.url).href,
    workerData: { kind, setup, local } satisfies WorkerJob,
    minThreads: threads,
    maxThreads: threads,
    // An idle worker must keep serving its event loop, for its child processes and its output.
    atomics: 'disabled',
  });
  const stopping = new AbortController();
  const { signal } = stopping;
  const interrupt = (): void => stopping.abort();
  const secondsByThread = new Map<number, number>();
  const waiting = new Map<number, { tally: unknown; to: number }>();
  let nextToPlay = range.from;
  let nextToAdd = range.from;

  async function keepThreadBusy(): Promise<void> {
    for (let size = 1; nextToPlay < range.to && !signal.aborted;) {
      const from = nextToPlay;
      // Chunks shrink towards the end, so that the threads finish together.
      const length = stop?.every ?? Math.min(size, Math.ceil((range.to - from) / threads));
      const to = (nextToPlay = Math.min(range.to, from + length));
      const outcome = await pool.run({ from, to });
      if ('diagnostics' in outcome) throw new InputError(outcome.file, outcome.diagnostics);
      if (signal.aborted) return;
      const { tally, seconds, threadId } = outcome;
      secondsByThread.set(threadId, (secondsByThread.get(threadId) ?? 0) + seconds);
      size = Math.ceil((to - from) * Math.min(4, CHUNK_SECONDS / seconds));
      waiting.set(from, { tally, to });
      for (let part; !signal.aborted && (part = waiting.get(nextToAdd));) {
        waiting.delete(nextToAdd);
        experiment.add(total, part.tally);
        onProgress((nextToAdd = part.to) - range.from);
        if (stop?.when(total)) interrupt();
      }
    }
  }

  const onEveryThread = (task: () => Promise<unknown>): Promise<unknown> =>
    Promise.all(Array.from({ length: threads }, task));
  process.on('SIGINT', interrupt);
  try {
    await Promise.race([
      onEveryThread(keepThreadBusy).then(() => onEveryThread(() => pool.run(null))),
      new Promise((resolve) => signal.addEventListener('abort', resolve)),
      new Promise((_, reject) => pool.on('error', reject)),
    ]);
  } finally {
    await pool.destroy();
    process.off('SIGINT', interrupt);
  }
  const seconds = Math.max(0, ...secondsByThread.values());
  return { tally: total, played: nextToAdd - range.from, seconds };
}
