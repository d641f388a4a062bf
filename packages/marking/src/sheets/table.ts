// A CSV file as a spreadsheet or a learning system saved it.
import { isUtf8 } from 'node:buffer';
import { InputError } from '@robotwar/core';
import { decodeText, inputError, sniffEncoding } from '@robotwar/core/internal/support';
import { Input } from '@robotwar/programs/internal/system';
import { parse, type CsvError } from 'csv-parse/sync';

const MOST_BYTES = 20_000_000;
/** A zip, as .xlsx and .ods are, and Excel's older format. */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];
const SEPARATORS = [',', ';', '\t'];
const MOST_ROWS_ABOVE_HEADER = 10;
const LINE_END = /\r*\n|\r/g;
const CSV = {
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
};

export interface TableRow {
  readonly line: number;
  /** Without the spaces around them. */
  readonly cells: readonly string[];
  /** Where each cell lies in the file's text, with its quotes. */
  readonly spans: readonly (readonly [start: number, end: number])[];
}

export interface CellChange {
  readonly row: TableRow;
  readonly column: number;
  readonly text: string;
}

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

export function readTableFile(path: string): Uint8Array {
  const bytes = new Input(path).bytes(MOST_BYTES);
  if (WORKBOOK_STARTS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex')))
    throw inputError(path, 'this is a workbook or an archive, not a CSV file', 'save it as CSV');
  return bytes;
}

export class Table {
  /** Undefined if no row near the top is one. */
  readonly header: TableRow | undefined;
  /** Those below the header that are not empty. */
  readonly rows: readonly TableRow[];
  readonly separator: string;
  /** Latin-1 stands for any older encoding, since it keeps every byte as it is. */
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1';
  readonly isEmpty: boolean;
  readonly #nodeEncoding: BufferEncoding;
  readonly #text: string;
  readonly #body: string;

  /** Throws an `InputError`. */
  constructor(
    readonly file: string,
    readonly bytes: Uint8Array,
    isHeader: (cells: readonly string[]) => boolean,
  ) {
    const sniffed = sniffEncoding(bytes);
    this.encoding = sniffed === 'utf-8' && !isUtf8(bytes) ? 'latin1' : sniffed;
    this.#nodeEncoding = this.encoding === 'utf-16be' ? 'utf-16le' : this.encoding;
    this.#text = this.#inNodeOrder(Buffer.from(bytes)).toString(this.#nodeEncoding);
    this.#body = this.#text.replace(/^(\ufeff|ï»¿)+/, '');
    this.isEmpty = this.#body.trim() === '';
    const [best] = SEPARATORS.flatMap((separator) => {
      const options = { delimiter: separator, to: MOST_ROWS_ABOVE_HEADER };
      const top = parse(this.#body, { ...CSV, ...options, skip_records_with_error: true });
      const index = top.findIndex((cells) => isHeader(cells.map((cell) => cell.trim())));
      return index < 0 ? [] : { separator, index, width: top[index]!.length };
    }).sort((a, b) => a.index - b.index || b.width - a.width);
    this.separator = best?.separator ?? ',';
    const [header, ...rows] = best ? this.#parse().slice(best.index) : [];
    this.header = header;
    this.rows = rows.filter(({ cells }) => cells.some(Boolean));
  }

  error({ line }: Pick<TableRow, 'line'>, message: string, hint?: string): InputError {
    return new InputError(this.file, [{ severity: 'error', message, hint, line }]);
  }

  /** The file with these cells changed, and every other byte as it was. They come in its order. */
  withCells(changes: readonly CellChange[]): Uint8Array {
    let text = '';
    let copied = 0;
    const padded = new Map<TableRow, number>();
    for (const { row, column, text: cell } of changes) {
      // A spreadsheet may leave out the empty cells at the end of a row.
      const rowEnd = row.spans.at(-1)![1];
      const [start, end] = row.spans[column] ?? [rowEnd, rowEnd];
      const missing = Math.max(0, column - (padded.get(row) ?? row.spans.length - 1));
      if (missing > 0) padded.set(row, column);
      const needsQuotes =
        this.#text[start] === '"' || /["\s]/.test(cell) || cell.includes(this.separator);
      text += this.#text.slice(copied, start) + this.separator.repeat(missing);
      text += needsQuotes ? quoted(cell) : cell;
      copied = end;
    }
    return this.#inNodeOrder(Buffer.from(text + this.#text.slice(copied), this.#nodeEncoding));
  }

  #inNodeOrder(bytes: Buffer): Buffer {
    return this.encoding === 'utf-16be' ? bytes.subarray(0, bytes.length & ~1).swap16() : bytes;
  }

  #parse(): TableRow[] {
    const rows: TableRow[] = [];
    let at = this.#text.length - this.#body.length;
    let line = 1;
    const addRow = (values: string[]): null => {
      const rowStart = at;
      const spans = values.map((value, column) => {
        const start = column === 0 ? at : at + 1;
        at = start + (this.#text.startsWith(quoted(value), start) ? quoted(value) : value).length;
        return [start, at] as const;
      });
      const rest = /^(\r{0,2}\n|\r|$)/.exec(this.#text.slice(at, at + 3));
      if (rest === null) throw this.error({ line }, 'a quotation mark in this row is out of place');
      at += rest[0].length;
      const readable = (value: string): string =>
        this.encoding === 'latin1' ? decodeText(Buffer.from(value, 'latin1')) : value;
      rows.push({ line, spans, cells: values.map((value) => readable(value).trim()) });
      line += this.#text.slice(rowStart, at).match(LINE_END)?.length ?? 0;
      return null;
    };
    try {
      parse(this.#body, { ...CSV, delimiter: this.separator, on_record: addRow });
    } catch (error) {
      if ((error as CsvError).code !== 'CSV_QUOTE_NOT_CLOSED') throw error;
      throw this.error({ line }, 'a quotation mark in this row is never closed');
    }
    return rows;
  }
}
