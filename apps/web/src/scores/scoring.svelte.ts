import type { Diagnostic } from '@robotwar/core';
import { counted } from '@robotwar/core/internal/support';
import type { Work } from '../documents/work.ts';
import { tabStore } from '../platform/storage.ts';
import { lineOf } from '../workers/code-report.ts';
import { Job } from '../workers/job.svelte.ts';
import type { TaskInput } from '../workers/run-task.ts';
import type { AgentScore, DuelScore } from '../workers/score-tasks.ts';
import { workspace } from '../workspace/workspace.svelte.ts';
import { keepResults, readResults } from './kept-results.ts';
import { isAbout, scoreFor, type Score, type Subject } from './score.ts';

interface Results {
  duel: DuelScore;
  scoreAgent: AgentScore;
}

type Task = keyof Results;
type ResultOf<Name extends Task> = Results[Name];
type ScoreOf<Name extends Task> = Score<TaskInput<Name>, ResultOf<Name>>;

/** A screen's measurements. They outlive the screen and a reload, and each knows whose it is. */
export class Scoring<Name extends Task> {
  readonly job: Job<Name>;
  /** Of the job. */
  subject: Subject | undefined = $state.raw();
  readonly #kind: string;
  #scores: readonly ScoreOf<Name>[] = $state.raw([]);

  /** `kind` tells the stored scores of two screens apart. */
  constructor(name: Name, kind: string = name) {
    this.job = new Job(name);
    this.#kind = kind;
    this.#scores = readResults(tabStore, kind);
  }

  /** Resolves to the result, unless it was cancelled or refused. */
  async start(
    { id, name, text, isBuiltIn }: Work,
    against: string,
    input: TaskInput<Name>,
    format: (score: number) => string,
  ): Promise<ResultOf<Name> | undefined> {
    const subject = (this.subject = { work: { id, name, text, isBuiltIn }, against });
    const last = (await this.job.start(input)) as { result?: ResultOf<Name> } | undefined;
    const result = last?.result;
    if (!result) return undefined;
    const score = { ...subject, input, result };
    this.#scores = keepResults(tabStore, this.#kind, [...this.#scores, score]);
    const label = `${result.name} ${against}, seed ${input.seed}`;
    workspace.library.keepScore(id, text, label, format(result.score));
    return result;
  }

  /** Whether the job is about this work. */
  isAbout(work: Work): boolean {
    return this.subject !== undefined && isAbout(this.subject, work);
  }

  /** Undefined while a new one is on its way. */
  scoreOf(work: Work, against?: string): ScoreOf<Name> | undefined {
    const isWanted = (each: Subject): boolean => against === undefined || each.against === against;
    if (this.job.isRunning && this.isAbout(work) && isWanted(this.subject!)) return undefined;
    return scoreFor(this.#scores.filter(isWanted), work, workspace.session.seed);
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
