import { mkdtempSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { parseScore, scoreProblem } from '@robotwar/exercises/internal/format';
import {
  baselinesOf,
  scoresShares,
  type Baselines,
  type Variant,
} from '@robotwar/exercises/internal/task';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { Piscina } from 'piscina';
import type { HandIn } from '../intake/layouts.ts';
import { unpack, type PrivateCopy } from '../intake/unpack.ts';
import type { Baseline, Scale, Verdict } from '../marks/results.ts';
import { describeVariant, formatScore } from '../marks/words.ts';
import { unmarked } from './judge.ts';
import type { WorkerSetup } from './mark-worker.ts';
import type { ResultCache } from './result-cache.ts';

export interface MarkerOptions {
  readonly worker: WorkerSetup;
  readonly baselines: Partial<Baselines>;
  /** The fingerprint of the baselines' files. */
  readonly baselineCode: string;
  readonly jobs: number;
  readonly scratch: string;
  readonly cache: ResultCache | undefined;
  readonly signal: AbortSignal;
}

/** For building and loading, which no budget covers. */
const GRACE_SECONDS = 400;
/** Fuel is worth less time on a slow or busy machine. */
const SLOWEST_FACTOR = 10;

/** Judges hand-ins and baselines on worker threads, each once. */
export class Marker {
  /** The hand-ins that were played before, and have not changed. */
  reused = 0;
  readonly #options: MarkerOptions;
  readonly #scales = new Map<Variant, Promise<Scale>>();
  readonly #pool: Piscina;

  constructor(options: MarkerOptions) {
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

  /** Also gives where in the download the chosen file lies. */
  async judge(handIn: HandIn): Promise<Verdict & { readonly origin?: string }> {
    const { scratch, cache } = this.#options;
    const folder = mkdtempSync(join(scratch, 'student-'));
    try {
      const copy = await unpack(handIn, folder);
      const { files, obstacles, digest: key } = copy;
      if (obstacles.length > 0) return unmarked('not-run', obstacles.join(' '));
      let verdict = cache?.get<Verdict>(key);
      if (verdict) this.reused++;
      else verdict = await this.#play(copy);
      // Any other verdict is quick to reach, and may change with what is installed.
      if (verdict.status === 'marked') cache?.keep(key, verdict);
      return { ...verdict, origin: files.find(({ name }) => name === verdict.file)?.origin };
    } finally {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      } catch {
        // A program can make its folder hard to remove. That must not cost its classmates their marks.
      }
    }
  }

  scaleOf(variant: Variant): Promise<Scale> {
    if (!this.#scales.has(variant)) this.#scales.set(variant, this.#measureScale(variant));
    return this.#scales.get(variant)!;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #play(copy: PrivateCopy): Promise<Verdict> {
    const { worker, signal } = this.#options;
    const seconds = GRACE_SECONDS + SLOWEST_FACTOR * worker.task.budget;
    const overdue = AbortSignal.timeout(1000 * seconds);
    try {
      const verdict = (await this.#pool.run(copy, {
        name: 'judgeCopy',
        signal: overdue,
      })) as Verdict;
      // Ctrl-C also reaches a compiler, whose failure is then no fault of the student's.
      signal.throwIfAborted();
      return verdict;
    } catch (error) {
      signal.throwIfAborted();
      const cause = overdue.aborted
        ? `it was given up after ${seconds} s`
        : `robotwar failed on it: ${(error as Error).message}`;
      return unmarked('not-run', cause);
    }
  }

  async #measureBaseline(word: string, variant: Variant): Promise<Baseline> {
    const { cache, baselineCode } = this.#options;
    const given = parseScore(word);
    const problem = given !== undefined && scoreProblem(word, scoresShares(variant));
    if (problem) throw new UsageError(`under ${describeVariant(variant)} ${problem}`);
    if (given !== undefined) return { name: null, score: given };
    const key = fingerprintOf([basename(word), variant, baselineCode]);
    const score =
      cache?.get<number>(key) ??
      ((await this.#pool.run({ word, variant }, { name: 'scoreBaseline' })) as number);
    cache?.keep(key, score);
    return { name: basename(word), score };
  }

  async #measureScale(variant: Variant): Promise<Scale> {
    const words = baselinesOf(this.#options.worker.task, variant, this.#options.baselines);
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
