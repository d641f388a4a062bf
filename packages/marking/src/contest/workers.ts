import { Piscina } from 'piscina';
import type { Workplace } from '../choice/try-candidate.ts';
import type * as jobs from './contest-worker.ts';

type Jobs = typeof jobs;

export class Workers {
  readonly #pool: Piscina;

  constructor(
    workplace: Omit<Workplace, 'home'>,
    threads: number,
    private readonly signal: AbortSignal,
  ) {
    // The bundle puts the worker beside every other chunk.
    const filename = new URL('contest-worker.js', import.meta.url).href;
    const limits = { minThreads: 0, maxThreads: threads, idleTimeout: Infinity };
    this.#pool = new Piscina({ filename, workerData: workplace, atomics: 'disabled', ...limits });
    signal.addEventListener('abort', () => void this.close());
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    this.signal.throwIfAborted();
    // Ctrl-C also reaches students' programs, whose failure is then no fault of theirs.
    return this.#pool.run(job, { name }).finally(() => this.signal.throwIfAborted());
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
