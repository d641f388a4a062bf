import type { Options } from 'tsup';
import { declarationsOf, entriesOf } from './tsup.entries.ts';

/**
 * Builds the package in the current folder: its public entry, one for each topic, and its workers.
 * All lie side by side, as they do in the command's bundle, so any of them finds a worker or a kit.
 */
export function flatLibrary(workers: Readonly<Record<string, string>> = {}): Options {
  const entries = entriesOf((topic) => topic);
  return {
    entry: { ...entries, ...workers },
    format: 'esm',
    dts: { entry: declarationsOf(entries) },
    clean: true,
    loader: { '.txt': 'text' },
  };
}
