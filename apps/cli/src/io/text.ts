// Text as a terminal shows it.
import { createRequire } from 'node:module';
import { stripVTControlCharacters, styleText } from 'node:util';
import { printable } from '@robotwar/core/internal/support';

export type Style = Parameters<typeof styleText>[0];

export function hasColour(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function styled(style: Style | undefined, text: string): string {
  return style && hasColour() ? styleText(style, text) : text;
}

// ASCII and the symbols that the tables and screens are drawn with: each takes one column.
const NARROW = /^[ -~±·×«»…←-↓─-◯♥]*$/;
let stringWidth: typeof import('string-width') | undefined;

/** The terminal columns that a text takes, not counting its colour codes. */
export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text);
  if (NARROW.test(bare)) return bare.length;
  // Loading its Unicode tables takes longer than a whole battle, and few names need them.
  stringWidth ??= createRequire(import.meta.url)('string-width');
  return stringWidth!.default(bare);
}

/** Each text on a line of its own, with any control characters spelled out. */
export function formatLines(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}

/** Those that are not empty, with a blank line between them. */
export function formatSections(...sections: (string | false | null | undefined)[]): string {
  return sections.filter(Boolean).join('\n');
}

export type Row = readonly (string | number)[];

/** Rows as aligned text, with any control characters spelled out. `align` has an l or r a column. */
export function formatTable(rows: readonly Row[], align: string): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column]! - widthOf(cell));
    return align[column] === 'r' ? gap + cell : cell + gap;
  };
  return cells.map((row) => `${row.map(padded).join('  ').trimEnd()}\n`).join('');
}
