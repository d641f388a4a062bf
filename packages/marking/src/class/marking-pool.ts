import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';
import { parseScore, scoreProblem } from '@robotwar/exercises/internal/format';
import { baselinesOf, scoresShares, type Variant } from '@robotwar/exercises/internal/task';
import { isCode } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { HandIn } from '../intake/layouts.ts';
import { digestOfCopy, removeFolder, unpack, type PrivateCopy } from '../intake/unpack.ts';
import { unmarked, type Assessment, type Baseline, type Scale } from '../marks/results.ts';
import { describeVariant, formatScore } from '../marks/words.ts';
import type * as jobs from './mark-worker.ts';
import type { ResultCache } from './result-cache.ts';
import { Workers } from './workers.ts';

interface PoolOptions {
  readonly worker: jobs.WorkerSetup;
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

export function checkScale({ zero, full }: Scale, variant: Variant): void {
  if (full.score > zero.score) return;
  const shown = ({ name, score }: Baseline): string =>
    `${formatScore(score, variant)}${name ? ` (${name})` : ''}`;
  const problem = `the score for 100, ${shown(full)}, must be above that for 0, ${shown(zero)}`;
  throw new UsageError(`${problem}: give other --zero and --full, or more games`);
}

/** Assesses hand-ins and measures baselines on worker threads, each once. */
export class MarkingPool {
  /** The hand-ins that were played before, and have not changed. */
  reused = 0;
  readonly workers: Workers<typeof jobs>;
  readonly #scales: Partial<Record<Variant, Promise<Scale>>> = {};

  constructor(private readonly options: PoolOptions) {
    this.workers = new Workers('mark-worker.js', options.worker, options.jobs, options.signal);
  }

  /** Also gives, for each file's name, where in the download it lies. */
  async assess(handIn: HandIn, only?: string[]): Promise<[Assessment, Map<string, string>]> {
    const { scratch, cache } = this.options;
    const folder = mkdtempSync(join(scratch, 'student-'));
    try {
      const copy = await unpack(handIn, folder);
      const key = fingerprintOf([digestOfCopy(copy), only]);
      const kept = cache?.get<Assessment>(key);
      if (kept) this.reused++;
      const assessment = kept ?? (await this.#play(copy, only));
      if (!kept && assessment.mayBeKept) cache?.keep(key, assessment);
      return [assessment, new Map(copy.files.map(({ name, origin }) => [name, origin]))];
    } finally {
      // A program can make its folder hard to remove. That must not cost its classmates their marks.
      removeFolder(folder);
    }
  }

  scaleOf(variant: Variant): Promise<Scale> {
    const { task, baselines } = this.options.worker;
    const words = baselinesOf(task, variant, baselines);
    return (this.#scales[variant] ??= Promise.all(
      [words.zero, words.full].map((word) => this.#measureBaseline(word, variant)),
    ).then(([zero, full]) => ({ zero: zero!, full: full! })));
  }

  async #play(copy: PrivateCopy, only?: string[]): Promise<Assessment> {
    const files = Math.max(1, copy.files.filter(({ name }) => isCode(name)).length);
    const forEachFile = GRACE_SECONDS + SLOWEST_FACTOR * this.options.worker.task.budget;
    const seconds = Math.min(LONGEST_SECONDS, files * forEachFile);
    const overdue = new AbortController();
    let waited = 0;
    // A pause, as when a laptop sleeps, counts as one tick.
    const watch = setInterval(() => ++waited > seconds && overdue.abort(), 1000);
    try {
      return await this.workers.run('assessCopy', { copy, only }, overdue.signal);
    } catch (error) {
      this.workers.signal.throwIfAborted();
      if (overdue.signal.aborted) return unmarked('not-run', `it was given up after ${seconds} s`);
      return unmarked('not-run', `robotwar failed on it: ${(error as Error).message}`);
    } finally {
      clearInterval(watch);
    }
  }

  async #measureBaseline(word: string, variant: Variant): Promise<Baseline> {
    const { cache, baselineCode } = this.options;
    const given = parseScore(word);
    const problem = given !== undefined && scoreProblem(word, scoresShares(variant));
    if (problem) throw new UsageError(`under ${describeVariant(variant)} ${problem}`);
    if (given !== undefined) return { name: null, score: given };
    const key = fingerprintOf([word, variant, baselineCode]);
    const kept = cache?.get<number>(key);
    if (kept !== undefined) return { name: basename(word), score: kept };
    const [score, mayBeKept] = await this.workers.run('scoreBaseline', [word, variant]);
    if (mayBeKept) cache?.keep(key, score);
    return { name: basename(word), score };
  }
}
