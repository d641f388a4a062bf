import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inputError } from '../io/errors.ts';
import { isFolder } from '../io/is-folder.ts';
import { isChildProgram, isScript } from '../loading/file-kinds.ts';

const IGNORED = /^\.|^(node_modules|__pycache__|__MACOSX)$/;
const DEEPEST = 4;

export function isRobotFile(name: string): boolean {
  return (isScript(name) || isChildProgram(name)) && !/\.(d|test)\.\w+$/.test(name);
}

function filesIn(folder: string, depth: number): string[] {
  const names = readdirSync(folder).filter((name) => !IGNORED.test(name));
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    if (isFolder(path)) return depth < DEEPEST ? filesIn(path, depth + 1) : [];
    return isRobotFile(name) ? [path] : [];
  });
}

/** The robot files of a folder and its subfolders. Any other argument stands for itself. */
export function expandFolder(word: string): string[] {
  if (!isFolder(word)) return [word];
  const files = filesIn(word, 0);
  if (files.length === 0) throw inputError(word, 'this folder has no .ts, .js or .py file');
  return files;
}
