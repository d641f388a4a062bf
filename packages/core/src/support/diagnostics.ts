import { counted, printable, shorten } from './text.ts';

/** One problem in a user's file. Lines and columns count from 1. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly hint?: string;
  readonly line?: number;
  readonly column?: number;
  /** How many characters, from `column` on, are at fault. */
  readonly length?: number;
  /** The text of the line. */
  readonly excerpt?: string;
}

const MOST_SHOWN = 100;
const LONGEST_EXCERPT = 160;

/** Counts the terminal columns that a text takes. */
export type Measure = (text: string) => number;

function excerptLines(diagnostic: Diagnostic, measure: Measure): string[] {
  const { line, column, excerpt, length = 1 } = diagnostic;
  if (line === undefined || excerpt === undefined) return [];
  const quoted = ` ${line} | ${printable(shorten(excerpt, LONGEST_EXCERPT))}`;
  if (column === undefined || column > LONGEST_EXCERPT) return [quoted];
  const before = measure(printable(excerpt.slice(0, column - 1)));
  const marked = excerpt.slice(column - 1, Math.min(column - 1 + length, LONGEST_EXCERPT));
  const carets = '^'.repeat(Math.max(1, measure(printable(marked))));
  return [quoted, ` ${' '.repeat(String(line).length)} | ${' '.repeat(before)}${carets}`];
}

/** Each problem as `file:line:column: cause`, then the line, a caret and a hint. */
export function formatDiagnostics(
  file: string,
  diagnostics: readonly Diagnostic[],
  measure: Measure = (text) => [...text].length,
): string {
  const blocks = diagnostics.slice(0, MOST_SHOWN).map((diagnostic) => {
    const { severity, message, hint, line, column } = diagnostic;
    const place = [file, line, column].filter((part) => part !== undefined).join(':');
    return [
      printable(`${place}: ${severity}: ${message}`),
      ...excerptLines(diagnostic, measure),
      ...(hint === undefined ? [] : [`  hint: ${printable(hint)}`]),
    ].join('\n');
  });
  const hidden = diagnostics.length - blocks.length;
  if (hidden > 0) blocks.push(`... and ${counted(hidden, 'more problem')}`);
  return blocks.join('\n\n');
}

/** A file that cannot be used. The message lists all of its problems, ready to print. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(
    readonly file: string,
    readonly diagnostics: readonly Diagnostic[],
  ) {
    super(formatDiagnostics(file, diagnostics));
  }
}

/** A file that loads, but holds no robot or agent, as a helper does. */
export class NoPlayerError extends InputError {
  constructor(file: string, message: string, hint?: string) {
    super(file, [{ severity: 'error', message, hint }]);
  }
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

export function inputError(file: string, message: string, hint?: string): InputError {
  return new InputError(file, [{ severity: 'error', message, hint }]);
}

/** A mistake in how a command or a function was called. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
