import { join } from 'node:path';
import type { LeftOut } from '@robotwar/core';
import { inputError } from '@robotwar/core/internal/support';
import { ARCHIVE_ENDING, listFolder, type ListedFile } from '@robotwar/marking/internal/intake';
import { isCode, mayHoldPlayer } from '@robotwar/programs/internal/loading';

const OTHER_CODE = /\.(c|cs|cxx|go|rs|rb|kt|swift|php|lua|ipynb|[jt]sx)$/i;

function whyNotRun({ path, isFolder, refusal }: ListedFile): string | undefined {
  const name = path.at(-1)!;
  if (refusal !== undefined || isFolder) return refusal && `it ${refusal}`;
  if (ARCHIVE_ENDING.test(name)) return 'it is an archive: unpack it, or use robotwar contest';
  return OTHER_CODE.test(name) ? 'this kind of code runs only through a .command file' : undefined;
}

/** The code below a folder, and all that might have been meant to play and cannot. */
export async function filesOfFolder(
  folder: string,
): Promise<{ files: string[]; leftOut: LeftOut[] }> {
  const entries = listFolder(folder);
  const pathOf = ({ path }: ListedFile): string => join(folder, ...path);
  const leftOut = entries.flatMap((entry) => {
    const reason = whyNotRun(entry);
    return reason === undefined ? [] : { entrant: pathOf(entry), reason };
  });
  const code = entries.filter(
    ({ path, isFolder, refusal }) => !isFolder && !refusal && isCode(path.at(-1)!),
  );
  if (code.length === 0) {
    const hint = leftOut[0] && `${leftOut[0].entrant}: ${leftOut[0].reason}`;
    throw inputError(folder, 'this folder has no .ts, .js, .py or .cpp file', hint);
  }
  const files: string[] = [];
  const tops = new Set(entries.filter(whyNotRun).map(({ path }) => path[0]));
  for (const entry of code) {
    if (!(await mayHoldPlayer(pathOf(entry), 'robots'))) continue;
    files.push(pathOf(entry));
    tops.add(entry.path[0]);
  }
  for (const entry of entries) {
    const { path, isFolder } = entry;
    if (path.length === 1 && !tops.has(path[0]) && (isFolder || code.includes(entry)))
      leftOut.push({ entrant: pathOf(entry), reason: 'it holds no robot' });
  }
  return { files, leftOut };
}
