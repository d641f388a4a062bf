import { command } from './command/language.ts';
import { cpp } from './cpp/language.ts';
import { java } from './java/language.ts';
import type { Language } from './language.ts';
import { python } from './python/language.ts';

/** To add a language, write its folder and list it here. */
export const LANGUAGES: readonly Language[] = [python, cpp, java, command];

/** The language of a program that runs as a child process. */
export function languageOf(path: string): Language | undefined {
  const name = path.toLowerCase();
  return LANGUAGES.find(({ endings }) => endings.some((ending) => name.endsWith(ending)));
}
