import { printable } from '@robotwar/core/internal/support';
import { widthOf } from './text-width.ts';

/** Rows as aligned text, with any control characters spelled out. `align` has an l or r a column. */
export function formatTable(
  rows: readonly (readonly (string | number)[])[],
  align: string,
): string {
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
