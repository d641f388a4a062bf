import type { Diagnostic } from '@robotwar/core';
import { counted } from '@robotwar/core/internal/support';
import type { FaultGroup } from '@robotwar/exercises/internal/games';
import type { Work } from '../documents/work.ts';
import { lineOf } from '../workers/code-report.ts';
import { Job } from '../workers/job.svelte.ts';
import type { TaskInput } from '../workers/run-task.ts';
import { workspace } from '../workspace/workspace.svelte.ts';

interface Scored {
  readonly score: number;
  readonly faultGroups: readonly FaultGroup<unknown>[];
}

/** A measurement that knows whose it is. It outlives its screen, so a game can be watched meanwhile. */
export class Scoring<Name extends 'duel' | 'scoreAgent'> {
  readonly job: Job<Name>;
  /** The work as it was then, and what it was measured against. */
  subject: { readonly work: Work; readonly against: string } | undefined = $state.raw();

  constructor(name: Name) {
    this.job = new Job(name);
  }

  get #result(): Scored | undefined {
    return (this.job.latest as { result?: Scored } | undefined)?.result;
  }

  /** Resolves to the result, unless it was cancelled or refused. */
  async start(
    work: Work,
    against: string,
    input: TaskInput<Name>,
    format: (score: number) => string,
  ): Promise<Scored | undefined> {
    const subject = (this.subject = { work, against });
    await this.job.start(input);
    const result = subject === this.subject ? this.#result : undefined;
    if (result) workspace.keepScore(work, against, format(result.score));
    return result;
  }

  /** Whether it is about this work, in this version or an earlier one. */
  isAbout(work: Work): boolean {
    const id = this.subject?.work.id;
    return (
      id !== undefined && (id === work.id || (id === work.origin && work.versions.length === 1))
    );
  }

  /** For the editor, while its lines are still the ones that played. */
  faultsIn(work: Work): Diagnostic[] {
    const isCurrent = this.isAbout(work) && this.subject!.work.text === work.text;
    const groups = (isCurrent && this.#result?.faultGroups) || [];
    return groups.map(({ cause, place, count }) => ({
      severity: 'warning',
      message: cause,
      hint: `${counted(count, 'time')} ${this.subject!.against}`,
      line: lineOf(place),
    }));
  }
}
