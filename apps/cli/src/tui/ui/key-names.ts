import type { Point } from '@robotwar/core';

const CHARACTERS: Readonly<Record<string, string>> = {
  ' ': 'space',
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x03': 'ctrl+c',
  '\x1a': 'ctrl+z',
};

/** By the last letter of a sequence, or by the number before its "~". */
const NAMED: Readonly<Record<string, string>> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' },
  ...{ 1: 'home', 7: 'home', 4: 'end', 8: 'end', 5: 'pageup', 6: 'pagedown' },
};

/** What follows the escape character. Only Shift may go with a key. */
function nameOfSequence(rest: string): string | undefined {
  if (rest === '' || rest === '\x1b') return 'escape';
  if (rest === '[Z') return 'shift+tab';
  if (rest === 'OM') return 'enter';
  // rxvt sends a shifted arrow in lower case.
  if (/^\[[a-d]$/.test(rest)) return `shift+${NAMED[rest[1]!.toUpperCase()]}`;
  const [, shift, letter, number] = /^(?:[[O]|\[1(;2))([A-H])$|^\[(\d)~$/.exec(rest) ?? [];
  const name = NAMED[letter ?? number ?? ''];
  return name && (shift ? `shift+${name}` : name);
}

/** Names the keys in what a terminal sends, a sequence or a run of characters at a time. */
export class KeyNames {
  #isInString = false;

  /** A sequence that it does not know has no name. */
  of(input: string): string[] {
    if (input.startsWith('\x1b')) {
      // These begin a terminal's report, whose text follows at once and is no keys.
      this.#isInString = /^.[\]P^_X]$/.test(input);
      queueMicrotask(() => (this.#isInString = false));
      return [nameOfSequence(input.slice(1)) ?? []].flat();
    }
    if (this.#isInString) return [];
    return [...input].flatMap(
      (character) => CHARACTERS[character] ?? (character < ' ' ? [] : character.toLowerCase()),
    );
  }
}

/** How far a key moves through a list that shows `page` lines at a time. */
export function listMove(key: string, page: number): number | undefined {
  const moves = { up: -1, down: 1, pageup: -page, pagedown: page, home: -Infinity, end: Infinity };
  return (moves as Record<string, number>)[key];
}

/** The directions in which they scroll, with y downwards. */
export const SHIFT_ARROWS: Readonly<Record<string, Point>> = {
  'shift+left': { x: -1, y: 0 },
  'shift+down': { x: 0, y: 1 },
  'shift+up': { x: 0, y: -1 },
  'shift+right': { x: 1, y: 0 },
};
