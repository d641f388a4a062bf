import type { Variant } from '@robotwar/exercises/internal/task';
import { STARTERS } from '@robotwar/programs/internal/starters';
import { workerData } from 'piscina';
import type { PrivateCopy } from '../intake/unpack.ts';
import type { Verdict } from '../marks/results.ts';
import { measure } from '../measuring/measure.ts';
import { signatureMaker } from '../similarity/similarity.ts';
import { judge, type Judging } from './judge.ts';

export interface WorkerSetup extends Judging {
  /** The exercise's own. */
  readonly starter: string | undefined;
}

const setup = workerData as WorkerSetup;
const starters = STARTERS.map(
  ({ language, text }) => [language.endings[0]!, text('Mine')] as const,
);
// The exercise does not say in which language its starter is.
const sign = signatureMaker([
  ...starters,
  ...['.ts', '.py'].map((ending) => [ending, setup.starter ?? ''] as const),
]);

export function judgeCopy(copy: PrivateCopy): Promise<Verdict> {
  return judge(copy, setup, sign);
}

export async function scoreBaseline({
  word,
  variant,
}: {
  word: string;
  variant: Variant;
}): Promise<number> {
  const attempt = await measure({ word, shownAs: word, variant }, setup.task);
  const { score, stopped } = (attempt as Extract<typeof attempt, { measured: unknown }>).measured;
  if (stopped) throw new Error(`${word} cannot be a baseline: ${stopped}`);
  return score;
}
