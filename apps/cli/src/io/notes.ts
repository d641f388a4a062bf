// What a command says about users' code as it loads it.
import { isMainThread } from 'node:worker_threads';
import type { FileOptions } from '@robotwar/programs';
import { isScript } from '@robotwar/programs/internal/loading';
import { printMessage } from './output.ts';

/** The options with which a command loads users' files, so that it prints each note once. */
export function fileOptions(sandbox: boolean | undefined): FileOptions {
  const onWarning = (text: string): void => console.error(text);
  // Workers play batches, which nobody watches, with files that the main thread has loaded before.
  if (!isMainThread) return { sandbox, onWarning };
  const printed = new Set<string>();
  const onNote = (text: string): void => {
    if (!printed.has(text)) console.error(text);
    printed.add(text);
  };
  return { sandbox, watched: true, onNote, onWarning };
}

/** Tells why many games of trusted files may score otherwise than in the page or in marking. */
export async function noteLastingVariables(sources: Iterable<[string, string]>): Promise<void> {
  for (const [path, text] of sources) {
    const found = isScript(path) && (await import('@robotwar/sandbox')).lastingVariable(text);
    if (!found) continue;
    printMessage(
      `${path}:${found.line}: note: ${found.name} lasts from game to game here. ` +
        'In the web page and in marking, every game starts with new variables. Add --sandbox to get the same result here.',
    );
  }
}
