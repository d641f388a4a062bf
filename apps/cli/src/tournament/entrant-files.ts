import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LeftOut } from '@robotwar/core';
import { decodeText, inputError } from '@robotwar/core/internal/support';
import {
  ARCHIVE_ENDING,
  isGiven,
  likelyPlayers,
  listFolder,
  type CodeFile,
  type ListedFile,
} from '@robotwar/marking/internal/intake';
import { isChildProgram, isCode } from '@robotwar/programs/internal/loading';
import { SOURCE_LIMITS } from '@robotwar/sandbox';

export interface FolderFile {
  readonly path: string;
  /** If not, it is taken for a helper unless it turns out to have a robot. */
  readonly looksLikeRobot: boolean;
}

const OTHER_CODE = /\.(c|cs|cxx|go|rs|rb|kt|swift|php|lua|ipynb|[jt]sx)$/i;

function whyNotRun({ path, isFolder, refusal }: ListedFile): string | undefined {
  const name = path.at(-1)!;
  if (refusal !== undefined || isFolder) return refusal && `it ${refusal}`;
  if (ARCHIVE_ENDING.test(name)) {
    return 'it is an archive: unpack it, or use robotwar mark';
  }
  return OTHER_CODE.test(name) ? 'this kind of code runs only through a .command file' : undefined;
}

function read(folder: string, { path, size }: ListedFile): CodeFile {
  let text = '';
  try {
    if (size <= SOURCE_LIMITS.bytes) text = decodeText(readFileSync(join(folder, ...path)));
  } catch {
    // Loading it will say what is wrong.
  }
  return { name: path.join('/'), text, order: 0 };
}

/** The code below a folder, and all that might have been meant to play and cannot. */
export function filesOfFolder(folder: string): { files: FolderFile[]; leftOut: LeftOut[] } {
  const entries = listFolder(folder);
  const leftOut = entries.flatMap((entry) => {
    const reason = whyNotRun(entry);
    return reason === undefined ? [] : { entrant: join(folder, ...entry.path), reason };
  });
  const code = entries
    .filter(({ path, isFolder, refusal }) => !isFolder && !refusal && isCode(path.at(-1)!))
    .map((entry) => read(folder, entry))
    .filter((file) => !(isChildProgram(file.name) && isGiven(file)));
  if (code.length === 0) {
    throw inputError(
      folder,
      'this folder has no .ts, .js, .py or .cpp file',
      leftOut[0] && `${leftOut[0].entrant}: ${leftOut[0].reason}`,
    );
  }
  const tops = new Set([
    ...code.map(({ name }) => name.split('/')[0]),
    ...entries.filter(whyNotRun).map(({ path }) => path[0]),
  ]);
  for (const { path, isFolder } of entries) {
    if (isFolder && path.length === 1 && !tops.has(path[0]))
      leftOut.push({ entrant: join(folder, path[0]!), reason: 'it holds no code' });
  }
  const likely = new Set(likelyPlayers(code, 'robot').likely);
  return {
    files: code.map((file) => ({
      path: join(folder, file.name),
      looksLikeRobot: likely.has(file),
    })),
    leftOut,
  };
}
