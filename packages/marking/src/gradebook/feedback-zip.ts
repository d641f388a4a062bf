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

/** `pathsOf` gives the files that were written for a student. One of them is in memory at a time. */
export function feedbackZip(
  students: readonly GradedResult[],
  pathsOf: (folder: string) => readonly string[],
): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { returnAs, folder, status, override } of students) {
    if (returnAs === null || (status === 'no-hand-in' && override === null)) continue;
    const isFolder = returnAs.endsWith('/');
    for (const path of pathsOf(folder).filter(
      (each) => isFolder || basename(each) === STUDENT_PAGE,
    )) {
      addFile(zip, isFolder ? returnAs + basename(path) : returnAs, readFileSync(path));
    }
  }
  zip.end();
  return Buffer.concat(chunks);
}
