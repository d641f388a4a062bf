import type { Task } from '@robotwar/exercises';
import { choosePlayer, measure } from '@robotwar/exercises/internal/players';
import { showResult, type Measured } from '@robotwar/exercises/internal/results';
import type { Confinement } from '@robotwar/programs/internal/process';
import { withLoader } from './code-loader.ts';

/** The files that it loaded, and either its results or why it may not play. */
export type FileResult = { readonly sources: ReadonlyMap<string, string> } & (
  { readonly measured: Measured } | { readonly refusal: string; readonly others: readonly string[] }
);

/**
 * Measures FILE or FILE:CLASS, which the commands in its results call `shownAs`.
 * Throws an `InputError` if it does not load.
 */
export function measureFile(
  { word, shownAs }: { readonly word: string; readonly shownAs: string },
  task: Task,
  confinement?: Confinement,
): Promise<FileResult> {
  return withLoader(task, async (loader) => {
    const code = await loader.own(word, confinement);
    const { sources } = code;
    const player = choosePlayer(code, task);
    const { refusal, others } = player;
    if (refusal !== null) return { sources, refusal, others };
    const result = await measure(player, task, loader);
    return { sources, measured: showResult(result, player, task, shownAs) };
  });
}
