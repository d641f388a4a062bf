import { versionBefore } from '../documents/versions.ts';
import type { Work } from '../documents/work.ts';
import type { ScoreResult, ScoreSetup } from '../workers/score-tasks.ts';

/** A work as it was when it was measured, and what it was measured against. */
export interface Subject {
  readonly work: Pick<Work, 'id' | 'name' | 'text' | 'isBuiltIn'>;
  readonly against: string;
}

/** A result, with all that produced it. */
export interface Score extends Subject {
  readonly input: ScoreSetup;
  readonly result: ScoreResult;
}

/** Whether it is about this work, in any version, or about the starter that this has just left. */
export function isAbout({ work: { id } }: Subject, work: Work): boolean {
  return id === work.id || (id === work.origin && work.versions.length === 1);
}

/** The score to show beside a work: its text's, with this seed if there is one, or else its latest. */
export function scoreFor(scores: readonly Score[], work: Work, seed: number): Score | undefined {
  const ofWork = scores.filter((score) => isAbout(score, work));
  const ofText = ofWork.filter((score) => score.work.text === work.text);
  const own = ofText.findLast(({ input }) => input.seed === seed) ?? ofText.at(-1);
  if (own === undefined) return ofWork.at(-1);
  // Once the user has gone back to it, what was before it then is not what is before it now.
  const isComparable = own.input.earlier === versionBefore(work)?.text;
  return isComparable ? own : { ...own, result: { ...own.result, earlier: undefined } };
}
