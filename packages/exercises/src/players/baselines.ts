import { UsageError } from '@robotwar/core/internal/support';
import { parseScore } from '../format/exercise.ts';
import { markFor } from '../task/scale.ts';
import { baselinesOf, withoutLimits, type Task, type Variant } from '../task/task.ts';
import { choosePlayer } from './choose-player.ts';
import { codeOf } from './code.ts';
import { measure, type FullResult, type MeasureOptions } from './measure.ts';

/** A baseline plays the games of a student's variant, with no budget and no chassis limit. */
export async function measureBaseline(
  word: string,
  variant: Variant,
  task: Task,
  options: MeasureOptions = {},
): Promise<FullResult> {
  const player = choosePlayer(await codeOf(task.game, word, options.load), withoutLimits(task));
  const result = await measure({ ...player, variant }, { ...task, budget: Infinity }, options);
  if (result.stopped) throw new UsageError(`${word} cannot be a baseline: ${result.stopped}`);
  return result;
}

/** The scores for the marks 0 and 100 in a task's games. */
export async function measureScale(
  variant: Variant,
  task: Task,
  options?: MeasureOptions,
): Promise<[zero: number, full: number]> {
  const scoreOf = async (word: string): Promise<number> =>
    parseScore(word) ?? (await measureBaseline(word, variant, task, options)).score;
  const { zero, full } = baselinesOf(task, variant, task.baselines ?? {});
  return [await scoreOf(zero), await scoreOf(full)];
}

/**
 * The mark that a score gets, if the task names a baseline. It is null if the baseline for 100 is
 * no better than that for 0 in these games.
 */
export async function measureMark(
  score: number,
  variant: Variant,
  task: Task,
  options?: MeasureOptions,
): Promise<number | null> {
  if ((task.baselines?.zero ?? task.baselines?.full) === undefined) return null;
  const [zero, full] = await measureScale(variant, task, options);
  return full > zero ? markFor(score, zero, full) : null;
}
