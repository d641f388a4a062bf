import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import type { GradedResult } from '../marks/graded-results.ts';

export const FEEDBACK_FILE = 'feedback.zip';
export const STUDENT_PAGE = 'index.html';

/** A fixed date gives equal feedback an equal file. Some tools take UTF-8 names only from Unix. */
const FILE_FACTS = { mtime: new Date(2000, 0), os: 3, attrs: 0o100644 * 0x10000 };

const DEFLATE = 8;

/** Parts that are packed apart can be joined, if only the last one ends the stream. */
const packPart = (part: Buffer) => deflateRawSync(part, { finishFlush: constants.Z_SYNC_FLUSH });

/** `common` is most of each page. Packing it once saves a large class a tenth of its wait. */
function fileAdder(zip: Zip, common: Buffer): (filename: string, content: Buffer) => void {
  const packed = packPart(common);
  return (filename, content) => {
    const facts = { filename, size: content.length, crc: crc32(content), compression: DEFLATE };
    const file: ZipInputFile = { ...FILE_FACTS, ...facts };
    zip.add(file);
    const at = content.indexOf(common);
    const start = at < 0 ? [] : [packPart(content.subarray(0, at)), packed];
    for (const part of start) file.ondata!(null, part, false);
    file.ondata!(null, deflateRawSync(content.subarray(at < 0 ? 0 : at + common.length)), true);
  };
}

/** `written` has the files of each student's folder. One of them is in memory at a time. */
export function feedbackZip(
  students: readonly GradedResult[],
  written: ReadonlyMap<string, readonly string[]>,
  player: string,
): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const addFile = fileAdder(zip, Buffer.from(player));
  for (const { returnAs, folder, status, override } of students) {
    if (returnAs === null || (status === 'no-hand-in' && override === null)) continue;
    for (const path of written.get(folder)!) {
      if (returnAs.endsWith('/')) addFile(returnAs + basename(path), readFileSync(path));
      else if (basename(path) === STUDENT_PAGE) addFile(returnAs, readFileSync(path));
    }
  }
  zip.end();
  return Buffer.concat(chunks);
}
