import { linesOf } from './decode.ts';
import type { Diagnostic } from './diagnostics.ts';

export interface Word {
  readonly text: string;
  /** From 1. */
  readonly column: number;
  /** As it is written, if quotes make that longer than its text. */
  readonly length?: number;
}

/** A line of a hand-written data file. */
export interface SourceLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** The line less its comment, bullet and outer quotes, with the same columns. A table's bars are tabs. */
  readonly content: string;
  readonly words: readonly Word[];
}

// "R#1" is a name, but "3 6# note" ends in a comment.
const COMMENT = /(?:(?<![^\s,;])|(?<=[\s,;](?:\d{1,16}|random)))#|\/\//i;
// Left behind by word processors, web pages and DOS editors.
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\u200b\u2060\ufeff\x1a]/g;
const QUOTED = /(?<![^\s,;])["“](?:[^"“”]|"")*["”](?![^\s,;])/g;
// Most lines of a folder of 10,000 caves.
const ONLY_NUMBERS = /^[\d \t]*$/;
export const WORD = /["“]((?:[^"“”]|"")*)["”](?![^\s,;])|[^\s,;]+/g;
/** More than a robot's line can need. A cave's lines are split by its own rules. */
const MOST_WORDS = 64;
// A code fence, or the rule under a table's captions.
const MARKUP = /^\s*(?:(?:```|~~~)[^`]*|\|?[ :]*-[-: ]*\|[-:| ]*)$/;
const TABLE_ROW = /^\s*\||\s\|\s.*\s\|\s/;
const BULLET = /^\s*(?:[-*•–]|\d+[.)])(?=[\s,;]+[^\s,;])/;
// As a spreadsheet exports a sheet of one column.
const ONE_CELL = /^(\s*)"((?:[^"]|"")*)"([\s,;]*)$/;

/** Full-width digits and punctuation, and the minus sign, as ASCII. */
function asAscii(text: string): string {
  return text
    .replace(/[０-９，：；]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replaceAll('−', '-');
}

function unquoted(line: string): string {
  const [, before, cell, after] = ONE_CELL.exec(line) ?? [];
  if (cell === undefined) return line;
  let quotes = 0;
  return `${before} ${cell.replaceAll('""', () => (quotes++ % 2 === 0 ? ' "' : '" '))} ${after}`;
}

function contentOf(text: string): string {
  if (MARKUP.test(text)) return '';
  const cells = TABLE_ROW.test(text) ? text.replaceAll('|', '\t') : text;
  const line = unquoted(cells).replace(BULLET, (bullet) => ' '.repeat(bullet.length));
  const comment = line.replace(QUOTED, (quoted) => '"'.repeat(quoted.length)).search(COMMENT);
  return asAscii(comment < 0 ? line : line.slice(0, comment)).replace(INVISIBLE, ' ');
}

/** The matches of a global pattern, or of its first group. `matchAll` would copy the pattern. */
export function wordsOf(content: string, pattern: RegExp, most = Infinity): Word[] {
  const words: Word[] = [];
  pattern.lastIndex = 0;
  while (words.length < most) {
    const match = pattern.exec(content);
    if (match === null) break;
    const [written, quoted] = match;
    const text = (quoted?.replaceAll('""', '"') ?? written).trim();
    if (text !== '') words.push({ text, column: match.index + 1, length: written.length });
  }
  return words;
}

/** The first line, from 1, that is longer than `longest` or comes after the last of `most`. It is quick. */
export function lineOverLimit(text: string, most: number, longest: number): number | undefined {
  let number = 0;
  for (const line of linesOf(text)) if (++number > most || line.length > longest) return number;
  return undefined;
}

/**
 * The lines that hold anything besides a `#` or `//` comment. Spaces, tabs, commas and semicolons
 * separate the words; quotes keep a word together.
 */
export function* sourceLines(text: string): Generator<SourceLine, void> {
  let number = 0;
  for (const line of linesOf(text)) {
    number++;
    const content = ONLY_NUMBERS.test(line) ? line : contentOf(line);
    const words = wordsOf(content, WORD, MOST_WORDS);
    if (words.length > 0) yield { number, text: line, content, words };
  }
}

/** The place of a diagnostic. */
export type Span = Pick<Diagnostic, 'line' | 'column' | 'length' | 'excerpt'>;

/** From one word to another, by default the whole line. */
export function spanOf(line: SourceLine, first?: Word, last: Word | undefined = first): Span {
  const { column } = first ?? line.words[0]!;
  const end = last ?? line.words.at(-1)!;
  const length = end.column + (end.length ?? end.text.length) - column;
  return { line: line.number, column, length, excerpt: line.text };
}

/** The value of "7", "+7", "-7" or a spreadsheet's "7.0". */
export function wholeNumber(text: string): number | undefined {
  return /^[+-]?\d+(\.0{1,2})?$/.test(text) ? Number(text) || 0 : undefined;
}

/** Whether the text came from a file that is no text at all, such as a document or a picture. */
export function looksBinary(text: string): boolean {
  // eslint-disable-next-line no-control-regex
  return /[\x00-\x06]/.test(text.slice(0, 4096));
}
