import { inputError } from '@robotwar/core/internal/support';
import type { Entry, Runnable } from '../../process/launch.ts';
import { textOf } from '../build/sources.ts';

export function prepare({ path }: Entry): Runnable {
  const text = textOf(path);
  const lines = text.split('\n').filter((line) => !/^\s*(#|$)/.test(line));
  if (lines.length === 1) return { command: lines[0]!.trim(), sources: new Map([[path, text]]) };
  throw inputError(path, 'a .command file holds one command line', 'such as: node mine.js');
}

/** Only the program can tell. */
export function mayHoldPlayer(): boolean {
  return true;
}
