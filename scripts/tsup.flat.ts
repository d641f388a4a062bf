import { existsSync, readdirSync } from 'node:fs';
import type { Options } from 'tsup';

/**
 * Builds the package in the current folder: its public entry, one for each topic, and its workers.
 * All lie side by side, as they do in the command's bundle, so any of them finds a worker or a kit.
 */
export function flatLibrary(workers: Readonly<Record<string, string>> = {}): Options {
  const topics = readdirSync('src')
    .map((topic) => [topic, `src/${topic}/index.ts`] as const)
    .filter(([, entry]) => existsSync(entry));
  const entries = { index: 'src/index.ts', ...Object.fromEntries(topics) };
  return {
    entry: { ...entries, ...workers },
    format: 'esm',
    dts: { entry: entries },
    clean: true,
    loader: { '.txt': 'text' },
  };
}
