import { listed, nearestWord, printable } from './text.ts';

// Node and browsers both have it, but the language's own types do not.
declare const console: { warn(message: string): void };

const warned = new Set<string>();

/** Catches what a compiler would have caught. Each warning is given once, and nothing is thrown. */
export function warnOfUnknownOptions(
  callee: string,
  options: object,
  known: readonly string[],
): void {
  for (const key in options) {
    if (known.includes(key)) continue;
    const nearest = nearestWord(key, known);
    const hint = nearest ? `did you mean ${nearest}?` : `its options are ${listed(known)}`;
    const message = printable(`robotwar: ${callee} ignores the unknown option "${key}"; ${hint}`);
    if (!warned.has(message)) console.warn(message);
    warned.add(message);
  }
}
