// A run draws a seed if it has none, and tells the command that repeats it.
import { randomInt } from 'node:crypto';
import { commandLine } from '@robotwar/programs/internal/system';

type Value = string | number | boolean | readonly string[] | undefined;

export const drawSeed = (): number => randomInt(1_000_000_000);

/** The words, then the options that have a value. A list repeats its option. */
export function commandWith(words: readonly string[], options: Record<string, Value>): string {
  const flags = Object.entries(options).flatMap(([name, value = false]) => {
    if (typeof value === 'boolean') return value ? `--${name}` : [];
    return [value].flat().flatMap((each) => [`--${name}`, each]);
  });
  return commandLine([...words, ...flags]);
}
