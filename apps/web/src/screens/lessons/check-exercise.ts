import { resolveTask, type Exercise } from '@robotwar/exercises';
import { DEFAULT_RULES, goalOf, withoutBaselineFiles } from '@robotwar/exercises/internal/task';
import type { ScoreSetup } from '../../workers/score-tasks.ts';

/** The exercise as the page plays it, and the score that passes. */
export type Checked = Pick<ScoreSetup, 'exercise' | 'caves'> & { readonly goal?: number };

/** Finds the mistakes that the command would find. Throws an `InputError`. */
export async function checkExercise(given: Exercise): Promise<Checked> {
  const exercise = withoutBaselineFiles(given);
  const task = await resolveTask(exercise, { seed: 0 });
  if (task.game === 'robots') return { exercise, goal: goalOf(exercise, 'first') };
  // The page's agents have no rules of their own, so the baselines' scale is known by now.
  const { rules = DEFAULT_RULES, size } = task;
  await resolveTask(exercise, { seed: 0, rules });
  return { exercise, goal: goalOf(exercise, rules), caves: { rules, size } };
}
