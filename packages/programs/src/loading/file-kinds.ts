import { InputError } from '@robotwar/core';
import { languageOf } from '../languages/languages.ts';

export { languageOf };

/** TypeScript or JavaScript, which runs in this program: trusted, or in the sandbox. */
export function isScript(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

/** It is never sandboxed. */
export function isChildProgram(path: string): boolean {
  return languageOf(path) !== undefined;
}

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
    return toolchain?.mayHoldPlayer(path, game === 'robots' ? 'robot' : 'agent') ?? true;
  } catch (error) {
    // Loading it will say what is wrong.
    if (error instanceof InputError) return true;
    throw error;
  }
}
