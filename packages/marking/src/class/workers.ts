import { Piscina } from 'piscina';

/** Threads that run the functions which a worker's script exports. */
export class Workers<Jobs extends Record<keyof Jobs, (job: never) => unknown>> {
  /** Aborted once the work is stopped, or the threads are closed. */
  readonly signal: AbortSignal;
  readonly #closing = new AbortController();
  readonly #pool: Piscina;
  #closed: Promise<void> | undefined;

  constructor(script: string, workerData: object, maxThreads: number, stop: AbortSignal) {
    // The bundle puts the script beside every other chunk.
    const filename = new URL(script, import.meta.url).href;
    const threads = { minThreads: 0, maxThreads, idleTimeout: Infinity };
    this.#pool = new Piscina({ filename, workerData, atomics: 'disabled', ...threads });
    this.signal = AbortSignal.any([stop, this.#closing.signal]);
    this.signal.addEventListener('abort', () => void (this.#closed = this.#pool.destroy()));
  }

  /** `signal` gives up this job alone. */
  async run<Name extends keyof Jobs & string>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    this.signal.throwIfAborted();
    // Ctrl-C also reaches compilers and students' programs, whose failure is then no fault of theirs.
    return this.#pool.run(job, { name, signal }).finally(() => this.signal.throwIfAborted());
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#closed;
  }
}
