// The teacher's own sheet, with the grades filled in.
import { extname } from 'node:path';
import type { ClassReport, Row } from '../marks/class-report.ts';
import { STATUS_WORDS } from '../marks/words.ts';
import { parseGradeSheet } from '../roster/grade-sheet.ts';
import { isExempt, type StoredSheet } from '../roster/roster.ts';
import { numberIn } from '../sheets/numbers.ts';
import type { CellChange } from '../sheets/table.ts';

/** By this a later run finds its comment among the teacher's own words. */
const OUR_COMMENT = /\[robotwar: [^\]]*\]/;

export const uploadName = ({ name }: StoredSheet): string => `upload${extname(name) || '.csv'}`;

function commentOn({ status, measuredMark, override }: Row): string {
  const outcome =
    status === 'marked' ? `Measured mark: ${measuredMark} of 100.` : `${STATUS_WORDS[status]}.`;
  const byHand = override?.mark ?? null;
  const teachers = byHand !== null && `Mark set by your teacher: ${byHand} of 100.`;
  return [outcome, teachers, override?.comment].filter(Boolean).join(' ');
}

/** Both systems show a comment as HTML, which also has a way to write a letter in any encoding. */
function asHtml(text: string, isUnicode: boolean): string {
  const special = isUnicode ? /[&<>\]]/gu : /[&<>\]]|\P{ASCII}/gu;
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replace(special, (sign) => `&#${sign.codePointAt(0)};`);
}

export function filledSheet(
  { name, content, column }: StoredSheet,
  report: ClassReport,
): Uint8Array {
  const bytes = Buffer.from(content, 'base64');
  const { table, commentColumn, decimalSign } = parseGradeSheet(name, bytes, column);
  const students = new Map(report.rows.map((row) => [row.onSheet?.line, row]));
  const changes = table.rows.flatMap((row) => {
    const student = students.get(row.line);
    if (student === undefined || isExempt(student)) return [];
    const { grade, override } = student;
    const cells: CellChange[] = [];
    if (grade !== null && grade !== numberIn(row.cells[column] ?? ''))
      cells.push({ row, column, text: String(grade).replace('.', decimalSign) });
    const old = row.cells[commentColumn] ?? '';
    const isUnicode = table.encoding !== 'latin1';
    const ours = `[robotwar: ${asHtml(commentOn(student), isUnicode)}]`;
    // The teacher's own words could not be written again in an encoding that is unknown.
    const isFree =
      old === '' || (OUR_COMMENT.test(old) && (isUnicode || /^\p{ASCII}*$/u.test(old)));
    const text = old === '' ? ours : old.replace(OUR_COMMENT, () => ours);
    if (commentColumn >= 0 && isFree && (grade !== null || override?.comment))
      cells.push({ row, column: commentColumn, text });
    return cells.sort((a, b) => a.column - b.column);
  });
  return table.withCells(changes);
}
