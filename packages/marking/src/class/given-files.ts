import { inputError } from '@robotwar/core/internal/support';
import { isSource, readCode, type CodeFile } from '../choice/candidates.ts';
import { openSubmission } from '../intake/download.ts';
import { unpack } from '../intake/unpack.ts';

/** The code in the folders and archives that a course handed out. Throws an `InputError`. */
export async function readGiven(paths: readonly string[], scratch: string): Promise<CodeFile[]> {
  const code: CodeFile[] = [];
  for (const path of paths) {
    const download = await openSubmission(path, scratch);
    try {
      const copy = await unpack(download.handIns[0]!, scratch);
      if (copy.obstacles.length > 0) throw inputError(path, copy.obstacles[0]!);
      const found = readCode(copy, isSource);
      if (found.length === 0)
        throw inputError(
          path,
          'it holds no code',
          '--given names the code that the course handed out',
        );
      code.push(...found);
    } finally {
      download.close();
    }
  }
  return code;
}
