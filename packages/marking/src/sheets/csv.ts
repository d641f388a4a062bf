import { printable } from '@robotwar/core/internal/support';
import { stringify } from 'csv-stringify/sync';

// A spreadsheet would run text that starts like a formula. `escape_formulas` misses it after spaces.
const inertText = (text: string): string => printable(text).replace(/^\s*[=+\-@]/, "'$&");

export function formatCsv(rows: (readonly (string | number)[])[]): string {
  const cast = { string: inertText };
  const csv = stringify(rows, { record_delimiter: 'windows', quoted_match: ';', cast });
  // Without a byte-order mark, Excel misreads letters beyond ASCII.
  return /[^\r\n -~]/.test(csv) ? `\ufeff${csv}` : csv;
}

/** These fields of each record, under a header. Numbers keep four decimals. */
export function formatRecords(columns: readonly string[], records: readonly object[]): string {
  const cellOf = (value: string | number | string[] | null | undefined): string | number =>
    typeof value === 'number' ? Number(value.toFixed(4)) : [value].flat().join('; ');
  const rows = records.map((each) => columns.map((column) => cellOf(Reflect.get(each, column))));
  return formatCsv([columns, ...rows]);
}
