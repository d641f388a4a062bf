import type { Diagnostic } from '@robotwar/core';
import {
  shorten,
  sourceLines,
  spanOf,
  wholeNumber,
  wordsOf,
  type SourceLine,
} from '@robotwar/core/internal/support';
import { isValidSide, SIZE_LIMITS, type Cell, type Size } from '../game/geometry.ts';

/** A word of a world file. All formats are streams of words, however they are laid out. */
export interface Token {
  readonly text: string;
  readonly column: number;
  readonly line: SourceLine;
  /** Undefined unless the word is a whole number. */
  readonly value: number | undefined;
}

/** The words of each line. Brackets, colons, equals signs and the x of "4x4" only part them. */
export function tokenLines(text: string): Token[][] {
  return [...sourceLines(text)]
    .map((line) =>
      wordsOf(line.content.replace(/(?<=\d\s?)[x×](?=\s?\d)/gi, ' '), WORD).map(
        ({ text, column }) => ({ text, column, line, value: wholeNumber(text) }),
      ),
    )
    .filter((tokens) => tokens.length > 0);
}

const WORD = /[^\s,;:=|()[\]{}"'“”]+/g;

export function quoted({ text }: Token): string {
  return `"${shorten(text, 30)}"`;
}

/** The problems of one file, and the checks that its formats share. */
export class Problems {
  readonly diagnostics: Diagnostic[] = [];

  error(token: Token | undefined, message: string, hint?: string): void {
    const place = token && spanOf(token.line, token);
    this.diagnostics.push({ severity: 'error', message, ...(hint && { hint }), ...place });
  }

  note(token: Token | undefined, message: string): void {
    this.diagnostics.push({ severity: 'note', message, ...(token && spanOf(token.line, token)) });
  }

  notANumber(token: Token): void {
    this.error(token, `${quoted(token)} is not a whole number`);
  }

  /** Whether a side of the cave is within the limits. */
  checkSide(token: Token): boolean {
    if (isValidSide(token.value!)) return true;
    this.error(token, `a cave is ${SIZE_LIMITS}, not ${shorten(token.text, 30)}`);
    return false;
  }

  /** The cell that two numbers name, counted from `origin`; each must lie in the cave. */
  cell(thing: string, [x, y]: readonly Token[], size: Size, origin: number, hint?: string): Cell {
    const coordinate = (axis: string, token: Token, side: number): number => {
      const value = token.value! - origin;
      if (value < 0 || value >= side) {
        const range = `it must be from ${origin} to ${side - 1 + origin}`;
        const found = `the ${thing}'s ${axis} is ${shorten(token.text, 30)}`;
        this.error(token, `${found}, outside the cave: ${range}`, hint);
      }
      return value;
    };
    return { x: coordinate('x', x!, size.width), y: coordinate('y', y!, size.height) };
  }
}
