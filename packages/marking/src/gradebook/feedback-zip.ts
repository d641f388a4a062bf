import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import type { GradedResult } from '../marks/graded-results.ts';

export const FEEDBACK_FILE = 'feedback.zip';
export const STUDENT_PAGE = 'index.html';

/** A fixed date gives equal feedback an equal file. Some tools take UTF-8 names only from Unix. */
const FILE_FACTS = { mtime: new Date(2000, 0), os: 3, attrs: 0o100644 * 0x10000 };

const DEFLATE = 8;

/** Node's own compressor is much faster than the library's, and every run packs all pages. */
function addFile(zip: Zip, filename: string, content: Buffer): void {
  const facts = { filename, size: content.length, crc: crc32(content), compression: DEFLATE };
  const file: ZipInputFile = { ...FILE_FACTS, ...facts };
  zip.add(file);
  file.ondata!(null, deflateRawSync(content, { level: 1 }), true);
}

/** `written` has the files of each student's folder. One of them is in memory at a time. */
export function feedbackZip(
  students: readonly GradedResult[],
  written: ReadonlyMap<string, readonly string[]>,
): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { returnAs, folder, status, override } of students) {
    if (returnAs === null || (status === 'no-hand-in' && override === null)) continue;
    for (const path of written.get(folder)!) {
      if (returnAs.endsWith('/')) addFile(zip, returnAs + basename(path), readFileSync(path));
      else if (basename(path) === STUDENT_PAGE) addFile(zip, returnAs, readFileSync(path));
    }
  }
  zip.end();
  return Buffer.concat(chunks);
}
