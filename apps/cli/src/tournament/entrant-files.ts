import { join } from 'node:path';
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

export type Refuse = (entrant: string, reason: string) => void;

/** The code below a folder. All that might have been meant to play, and cannot, is refused. */
export async function filesOfFolder(folder: string, refuse: Refuse): Promise<string[]> {
  const entries = listFolder(folder);
  const pathOf = ({ path }: ListedFile): string => join(folder, ...path);
  const unusable = entries.filter(whyNotRun);
  const code = entries.filter((each) => !each.isFolder && !each.refusal && isCode(pathOf(each)));
  if (code.length === 0) {
    const hint = unusable[0] && `${pathOf(unusable[0])}: ${whyNotRun(unusable[0])}`;
    throw inputError(folder, 'this folder has no .ts, .js, .py or .cpp file', hint);
  }
  for (const entry of unusable) refuse(pathOf(entry), whyNotRun(entry)!);
  const files: string[] = [];
  const tops = new Set(unusable.map(({ path }) => path[0]));
  for (const entry of code) {
    if (!(await mayHoldPlayer(pathOf(entry), 'robots'))) continue;
    files.push(pathOf(entry));
    tops.add(entry.path[0]);
  }
  for (const entry of entries) {
    const { path, isFolder } = entry;
    if (path.length === 1 && !tops.has(path[0]) && (isFolder || code.includes(entry)))
      refuse(pathOf(entry), 'it holds no robot');
  }
  return files;
}
