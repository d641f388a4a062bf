import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { cannotRun, type CannotRunError } from '../../system/file-errors.ts';

export function missingTool(path: string, tool: string, hint: string): CannotRunError {
  return cannotRun(path, `this file needs ${tool}, and none was found`, hint);
}

/** A compiler. */
export interface Tool {
  readonly command: string;
  /** Changes when the tool is replaced, without the cost of running it. */
  readonly identity: string;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findTool(names: readonly string[]): Tool | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const command = names
    .flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((each) => join(each, name))))
    .flatMap((path) => (process.platform === 'win32' ? [path, `${path}.exe`] : [path]))
    .find(isProgram);
  if (command === undefined) return undefined;
  const { size, mtimeMs } = statSync(command);
  return { command: resolve(command), identity: `${realpathSync(command)} ${size} ${mtimeMs}` };
}
