import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { parseScore, scoreProblem } from '@robotwar/exercises/internal/format';
import { baselinesOf, scoresShares, type Variant } from '@robotwar/exercises/internal/task';
import { isCode } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { Piscina } from 'piscina';
import type { HandIn } from '../intake/layouts.ts';
import { unpack } from '../intake/unpack.ts';
import { unmarked, type Assessment, type Baseline, type Scale } from '../marks/results.ts';
import { describeVariant, formatScore } from '../marks/words.ts';
import type { BaselineJob, CopyJob, scoreBaseline, WorkerSetup } from './mark-worker.ts';
import { removeFolder } from './remove-folder.ts';
import type { ResultCache } from './result-cache.ts';

export interface PoolOptions {
  readonly worker: WorkerSetup;
  /** The fingerprint of the baselines' files. */
  readonly baselineCode: string;
  readonly jobs: number;
  readonly scratch: string;
  readonly cache: ResultCache | undefined;
  readonly signal: AbortSignal;
}

/** For building and loading a file, which no budget covers. */
const GRACE_SECONDS = 400;
/** Fuel is worth less time on a slow or busy machine. */
const SLOWEST_FACTOR = 10;
const LONGEST_SECONDS = 86_400;

/** Assesses hand-ins and measures baselines on worker threads, each once. */
export class MarkingPool {
  /** The hand-ins that were played before, and have not changed. */
  reused = 0;
  readonly #options: PoolOptions;
  readonly #scales = new Map<Variant, Promise<Scale>>();
  readonly #pool: Piscina;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#pool = new Piscina({
      // The bundle puts the worker beside every other chunk.
      filename: new URL('mark-worker.js', import.meta.url).href,
      workerData: options.worker,
      minThreads: 0,
      maxThreads: options.jobs,
      idleTimeout: Infinity,
      atomics: 'disabled',
    });
  }

  /** Also gives, for each file's name, where in the download it lies. */
  async assess(
    handIn: HandIn,
    only?: readonly string[],
  ): Promise<[Assessment, ReadonlyMap<string, string>]> {
    const { scratch, cache } = this.#options;
    const folder = mkdtempSync(join(scratch, 'student-'));
    try {
      const copy = await unpack(handIn, folder);
      const key = only ? fingerprintOf([copy.digest, only]) : copy.digest;
      const kept = cache?.get<Assessment>(key);
      if (kept) this.reused++;
      const assessment = kept ?? (await this.#play({ copy, only }));
      if (!kept && assessment.mayBeKept) cache?.keep(key, assessment);
      return [assessment, new Map(copy.files.map(({ name, origin }) => [name, origin]))];
    } finally {
      // A program can make its folder hard to remove. That must not cost its classmates their marks.
      removeFolder(folder);
    }
  }

  scaleOf(variant: Variant): Promise<Scale> {
    if (!this.#scales.has(variant)) this.#scales.set(variant, this.#measureScale(variant));
    return this.#scales.get(variant)!;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #play(job: CopyJob): Promise<Assessment> {
    const { worker, signal } = this.#options;
    const files = Math.max(1, job.copy.files.filter(({ name }) => isCode(name)).length);
    const forEachFile = GRACE_SECONDS + SLOWEST_FACTOR * worker.task.budget;
    const seconds = Math.min(LONGEST_SECONDS, files * forEachFile);
    const overdue = new AbortController();
    let waited = 0;
    // A pause, as when a laptop sleeps, counts as one tick.
    const watch = setInterval(() => ++waited > seconds && overdue.abort(), 1000);
    try {
      const assessment = (await this.#pool.run(job, {
        name: 'assessCopy',
        signal: overdue.signal,
      })) as Assessment;
      // Ctrl-C also reaches a compiler, whose failure is then no fault of the student's.
      signal.throwIfAborted();
      return assessment;
    } catch (error) {
      signal.throwIfAborted();
      const cause = overdue.signal.aborted
        ? `it was given up after ${seconds} s`
        : `robotwar failed on it: ${(error as Error).message}`;
      return unmarked('not-run', cause);
    } finally {
      clearInterval(watch);
    }
  }

  async #measureBaseline(word: string, variant: Variant): Promise<Baseline> {
    const { cache, baselineCode, worker } = this.#options;
    const given = parseScore(word);
    const problem = given !== undefined && scoreProblem(word, scoresShares(variant));
    if (problem) throw new UsageError(`under ${describeVariant(variant)} ${problem}`);
    if (given !== undefined) return { name: null, score: given };
    const key = fingerprintOf([word, variant, baselineCode]);
    const kept = cache?.get<number>(key);
    if (kept !== undefined) return { name: basename(word), score: kept };
    const job: BaselineJob = { word, variant, task: worker.task };
    const { score, mayBeKept } = (await this.#pool.run(job, { name: 'scoreBaseline' })) as Awaited<
      ReturnType<typeof scoreBaseline>
    >;
    if (mayBeKept) cache?.keep(key, score);
    return { name: basename(word), score };
  }

  async #measureScale(variant: Variant): Promise<Scale> {
    const { task, baselines } = this.#options.worker;
    const words = baselinesOf(task, variant, baselines);
    const zero = await this.#measureBaseline(words.zero, variant);
    const full = await this.#measureBaseline(words.full, variant);
    if (full.score > zero.score) return { zero, full };
    const [low, high] = [zero, full].map(
      ({ name, score }) => `${formatScore(score, variant)}${name ? ` (${name})` : ''}`,
    );
    throw new UsageError(
      `the score for 100, ${high}, must be above that for 0, ${low}: give other --zero and --full, or more games`,
    );
  }
}
