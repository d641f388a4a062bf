// A parser notices a missing bracket late, often at the end of the file. The indentation tells
// where it belongs, and parsing the mended text confirms that.
import type { Diagnostic } from '@robotwar/core';
import { withoutStringsAndComments } from './program.ts';

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '(': ')', '[': ']' };
const MOST_TRIES = 10;

type Finding = Required<Pick<Diagnostic, 'message' | 'line' | 'column'>> & { hint?: string };

interface Repair {
  readonly finding: Finding;
  /** The index of the line to change, and its new text. */
  readonly row: number;
  readonly text: string;
}

interface Opener {
  readonly closer: string;
  readonly bracket: string;
  readonly row: number;
  readonly column: number;
  /** Of the line on which its statement begins. */
  readonly indent: number;
  isTried?: boolean;
}

const indentOf = (line: string): number => line.replaceAll('\t', '    ').search(/\S/);

function closing(opener: Opener, lines: readonly string[], row: number): Repair {
  const { bracket, closer, column } = opener;
  const where = row < lines.length ? `before line ${row + 1}` : 'at the end of the file';
  const hint = `a ${closer} is missing ${where}`;
  const finding = {
    message: `this ${bracket} is never closed`,
    hint,
    line: opener.row + 1,
    column,
  };
  return { finding, row, text: closer + (lines[row] ?? '') };
}

/** For a `}` that begins a line, further right than the block that it would close. */
function* forStrayBrace(lines: readonly string[], row: number): Generator<Repair> {
  const line = lines[row]!;
  const head = lines.findLastIndex(
    (each, index) => index < row && each.trim() !== '' && indentOf(each) <= indentOf(line),
  );
  const start = lines[head]?.trimEnd();
  if (start && !/[;{}]$/.test(start)) {
    const hint = `the } on line ${row + 1} needs it`;
    const place = { line: head + 1, column: start.length + 1 };
    const finding = { message: 'a { is missing here', hint, ...place };
    yield { finding, row: head, text: `${start} {` };
  }
  const finding = { message: 'this } has no {', line: row + 1, column: line.indexOf('}') + 1 };
  yield { finding, row, text: line.replace('}', '') };
}

function* repairsOf(lines: readonly string[]): Generator<Repair> {
  const open: Opener[] = [];
  for (const [row, line] of lines.entries()) {
    let indent = indentOf(line);
    if (indent < 0) continue;
    const [first, last] = [line.trim()[0], open.at(-1)];
    if (first === '}' && indent > (last?.indent ?? -1)) yield* forStrayBrace(lines, row);
    else if (last && !last.isTried && indent < last.indent + (first === last.closer ? 0 : 1)) {
      last.isTried = true;
      yield closing(last, lines, row);
    }
    for (const { 0: bracket, index } of line.matchAll(/[{}()[\]]/g)) {
      const closer = CLOSERS[bracket];
      if (closer) open.push({ bracket, closer, row, column: index + 1, indent });
      else indent = Math.min(indent, open.pop()?.indent ?? indent);
    }
  }
  if (open.length > 0) yield closing(open.at(-1)!, lines, lines.length);
}

/** The one bracket, missing or spare, that keeps a text from parsing. */
export function bracketMistake(
  text: string,
  parses: (text: string) => boolean,
): Finding | undefined {
  const lines = withoutStringsAndComments(text).split('\n');
  let tries = 0;
  for (const { finding, row, text: mended } of repairsOf(lines)) {
    if (parses(lines.toSpliced(row, 1, mended).join('\n'))) return finding;
    if (++tries === MOST_TRIES) break;
  }
  return undefined;
}
