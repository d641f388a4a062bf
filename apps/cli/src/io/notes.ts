import { isMainThread } from 'node:worker_threads';
import type { FileOptions } from '@robotwar/programs';

/** The options with which a command loads users' files, so that it prints each note once. */
export function printingNotes(): FileOptions {
  const onWarning = (text: string): void => console.error(text);
  // Workers play batches, which nobody watches, with files that the main thread has loaded before.
  if (!isMainThread) return { onWarning };
  const printed = new Set<string>();
  const onNote = (text: string): void => {
    if (!printed.has(text)) console.error(text);
    printed.add(text);
  };
  return { watched: true, onNote, onWarning };
}
