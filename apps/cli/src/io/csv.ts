import { printable } from '@robotwar/core/internal/support';

function csvField(value: string | number): string {
  if (typeof value === 'number') return String(value);
  // A spreadsheet would run text that starts like a formula.
  const text = printable(value).replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function formatCsv(rows: readonly (readonly (string | number)[])[]): string {
  const csv = rows.map((row) => `${row.map(csvField).join(',')}\r\n`).join('');
  // Without a byte-order mark, Excel misreads letters beyond ASCII.
  return /[^\r\n -~]/.test(csv) ? `\ufeff${csv}` : csv;
}
