import type { Diagnostic } from '@robotwar/core';
import { counted } from '@robotwar/core/internal/support';
import { versionBefore } from '../documents/versions.ts';
import type { Work } from '../documents/work.ts';
import { tabStore } from '../platform/storage.ts';
import { lineOf } from '../workers/code-report.ts';
import { Job } from '../workers/job.svelte.ts';
import type { ScoreResult, ScoreSetup } from '../workers/score-tasks.ts';
import { workspace } from '../workspace/workspace.svelte.ts';
import { formatFor } from './format.ts';
import { keepResults, readResults } from './kept-results.ts';
import { isAbout, scoreFor, type Score, type Subject } from './score.ts';

const isAgainst = ({ against }: Subject, wanted = against): boolean => against === wanted;

/** A screen's measurements. They outlive the screen and a reload, and each knows whose it is. */
export class Scoring {
  readonly #job = new Job('score');
  /** Of the job. */
  #subject: Subject | undefined = $state.raw();
  #scores: readonly Score[];

  /** `kind` tells the stored scores of two screens apart. */
  constructor(private readonly kind: string) {
    this.#scores = $state.raw(readResults(tabStore, kind));
  }

  /** Resolves to the result, unless it was cancelled or refused. */
  async start(
    work: Work,
    against: string,
    settings: Partial<ScoreSetup>,
  ): Promise<ScoreResult | undefined> {
    const { id, name, text, isBuiltIn } = work;
    const { seed } = workspace.session;
    const input = { ...settings, code: text, seed, earlier: versionBefore(work)?.text };
    const subject = (this.#subject = { work: { id, name, text, isBuiltIn }, against });
    this.#job.clear();
    const { result } = (await this.#job.start(input)) ?? {};
    if (!result) return undefined;
    const score = { ...subject, input, result };
    this.#scores = keepResults(tabStore, this.kind, [...this.#scores, score]);
    const label = `${result.name} ${against}, seed ${seed}`;
    workspace.library.keepScore(id, text, label, formatFor(input)(result.score));
    return result;
  }

  /** The latest job, if it is about this work. */
  jobOf(work: Work, against?: string): Job<'score'> | undefined {
    const subject = this.#subject;
    return subject && isAbout(subject, work) && isAgainst(subject, against) ? this.#job : undefined;
  }

  /** Undefined while a new one is on its way. */
  scoreOf(work: Work, against?: string): Score | undefined {
    if (this.jobOf(work, against)?.isRunning) return undefined;
    const scores = this.#scores.filter((score) => isAgainst(score, against));
    return scoreFor(scores, work, workspace.session.seed);
  }

  /** For the editor, while its lines are still the ones that played. */
  faultsIn(work: Work, against?: string): Diagnostic[] {
    const score = this.scoreOf(work, against);
    if (score?.work.text !== work.text) return [];
    return score.result.faultGroups.map(({ cause, place, count }) => ({
      severity: 'warning',
      message: cause,
      hint: `${counted(count, 'time')} ${score.against}`,
      line: lineOf(place),
    }));
  }
}
