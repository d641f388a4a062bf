import { existsSync } from 'node:fs';

/** The parts of `FILE` or `FILE:CLASS`. A file whose own name has a colon is meant whole. */
export function fileChoice(word: string): { path: string; className: string | undefined } {
  const [, path = word, className] =
    (!existsSync(word) && /^(.+\.\w+):([^/\\:]+)$/.exec(word)) || [];
  return { path, className };
}
