import { resolveTask, type Exercise } from '@robotwar/exercises';
import {
  DEFAULT_RULES,
  goalOf,
  withoutBaselineFiles,
  type Variant,
} from '@robotwar/exercises/internal/task';
import type { RulesName, Size } from '@robotwar/wumpus';

export interface Checked {
  /** As the page plays it. */
  readonly exercise: Exercise;
  readonly goal: number | undefined;
  readonly caves: { readonly rules: RulesName; readonly size?: Size };
}

/** Finds the mistakes that the command would find. Throws an `InputError`. */
export async function checkExercise(given: Exercise): Promise<Checked> {
  const exercise = withoutBaselineFiles(given);
  const task = await resolveTask(exercise, { seed: 0 });
  const { rules = DEFAULT_RULES, size = undefined } = task.game === 'wumpus' ? task : {};
  // The page's agents have no rules of their own, so the baselines' scale is known by now.
  if (task.game === 'wumpus') await resolveTask(exercise, { seed: 0, rules });
  const variant: Variant = task.game === 'wumpus' ? rules : 'first';
  return { exercise, goal: goalOf(exercise, variant), caves: { rules, size } };
}
