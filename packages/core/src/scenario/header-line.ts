import type { Diagnostic } from '../support/diagnostics.ts';
import { spanOf, wholeNumber, type SourceLine } from '../support/source-lines.ts';
import { shorten } from '../support/text.ts';

export type HeaderKey = 'size' | 'steps' | 'robots';

export interface HeaderLine {
  readonly key: HeaderKey;
  readonly line: SourceLine;
  /** Empty if they could not be read, and for a bare "robots:". */
  readonly values: readonly number[];
  readonly problem?: Diagnostic;
}

export const HEADER_EXAMPLES: Readonly<Record<HeaderKey, string>> = {
  size: 'M by N : 40 50',
  steps: 'steps: 300',
  robots: 'robots: 5',
};

const LONGEST_VALUE = 60;
const GAP = String.raw`[\s,;"]*`;
const KEY = new RegExp(
  `^${GAP}(?:(?<size>m${GAP}(?:by|[x×*])${GAP}n|(?:(?:battle)?field|grid)(?: size)?|size)` +
    `|(?<steps>steps?|turns?)|(?<robots>robots?))${GAP}(?:[:=]|(?=[+-]?\\d|$))`,
  'i',
);
const GROUPED = /^\d{1,3}(?:[,_' \u00a0\u202f]\d{3})+$/;

function numberOf(text: string): number | undefined {
  return GROUPED.test(text) ? Number(text.replace(/\D/g, '')) : wholeNumber(text);
}

function numbersOf(text: string, count: number): number[] | undefined {
  // "1,000 1,000" is two numbers, and so is "40,50": try the stricter separators first.
  const separators = count === 1 ? [/$^/] : [/[\s,;]*(?:by|[x×*])[\s,;]*|[,;]?\s+/i, /[\s,;]+/];
  for (const separator of separators) {
    const numbers = text.split(separator).map(numberOf);
    if (numbers.length === count && numbers.every((each) => each !== undefined)) return numbers;
  }
  return undefined;
}

/** Reads a line such as "steps: 300"; undefined for any other kind of line. */
export function readHeaderLine(line: SourceLine): HeaderLine | undefined {
  const match = KEY.exec(line.content);
  if (match === null) return undefined;
  const key = match.groups!.size ? 'size' : match.groups!.steps ? 'steps' : 'robots';
  const rest = line.content.slice(match[0].length).replace(/["()]/g, ' ');
  const text = /[^\s,;](?:.*[^\s,;])?/s.exec(rest)?.[0] ?? '';
  if (key === 'robots' && text === '') return { key, line, values: [] };
  const shown = shorten(text.replace(/\s+/g, ' '), LONGEST_VALUE);
  const values = numbersOf(shown, key === 'size' ? 2 : 1);
  if (values !== undefined) return { key, line, values };

  const wanted =
    key === 'size' ? 'the field size is two whole numbers' : `${key} is one whole number`;
  const message = `${wanted}, ${shown === '' ? 'and none is given' : `not "${shown}"`}`;
  const hint = `write it like "${HEADER_EXAMPLES[key]}"`;
  return { key, line, values: [], problem: { severity: 'error', message, hint, ...spanOf(line) } };
}
