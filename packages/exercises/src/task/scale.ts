// What a score is worth: whether it passes, and which mark it gets.
import { exerciseProblem, parseScore, scoreProblem, type Exercise } from '../format/exercise.ts';
import { looksLikePath, scoresShares, type Variant } from './task.ts';

/** The score that passes, if there is a goal. Throws an `InputError` if it is on the wrong scale. */
export function goalOf(exercise: Exercise, variant: Variant): number | undefined {
  if (exercise.goal === undefined) return undefined;
  const problem = scoreProblem(exercise.goal, scoresShares(variant));
  if (problem) throw exerciseProblem(exercise, 'goal', problem);
  return parseScore(exercise.goal);
}

/** A teacher's own baselines are rarely handed out. Without them a student gets a score, and no mark. */
export function withoutBaselineFiles(
  exercise: Exercise,
  isAtHand: (name: string) => boolean = () => false,
): Exercise {
  const isMissing = (word = ''): boolean =>
    looksLikePath(word) && parseScore(word) === undefined && !isAtHand(word);
  const { zero, full, ...rest } = exercise;
  return isMissing(zero) || isMissing(full) ? rest : exercise;
}

/** From 0 to 100, given the scores that stand for those two. */
export function markFor(score: number, zero: number, full: number): number {
  return Math.round(1000 * Math.min(1, Math.max(0, (score - zero) / (full - zero)))) / 10;
}
