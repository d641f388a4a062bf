import { existsSync } from 'node:fs';
import { InputError } from '@robotwar/core';
import { languageOf } from '../languages/languages.ts';

/** The parts of `FILE` or `FILE:CLASS`. A file whose own name has a colon is meant whole. */
export function fileChoice(word: string): { path: string; className: string | undefined } {
  const parts = existsSync(word) ? null : /^(.+\.\w+):([^/\\:]+)$/.exec(word);
  return { path: parts?.[1] ?? word, className: parts?.[2] };
}

/** TypeScript or JavaScript, which runs in this program: trusted, or in the sandbox. */
export const isScript = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

/** It is never sandboxed. */
export const isChildProgram = (path: string): boolean => languageOf(path) !== undefined;

export function isCode(name: string): boolean {
  return (isScript(name) || isChildProgram(name)) && !/\.(d|test|spec|config)\.\w+$/.test(name);
}

/**
 * Whether a file is worth loading as a player, judged without building or running it. It is false
 * only for a file whose own code surely defines none, such as a course's simulator or a script.
 */
export async function mayHoldPlayer(path: string, game: 'robots' | 'wumpus'): Promise<boolean> {
  const toolchain = await languageOf(path)?.toolchain();
  try {
    return toolchain?.mayHoldPlayer?.(path, game === 'robots' ? 'robot' : 'agent') ?? true;
  } catch (error) {
    // Loading it will say what is wrong.
    if (error instanceof InputError) return true;
    throw error;
  }
}
