import { readdirSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

/** Undefined if the path cannot be looked at. Reading it will then say what is wrong. */
function look<Result>(at: (path: string) => Result, path: string): Result | undefined {
  try {
    return at(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => look(statSync, path)?.isDirectory() === true;

export const isFile = (path: string): boolean => look(statSync, path)?.isFile() === true;

/** Sorted, and empty for what is no folder. */
export const namesIn = (folder: string): string[] =>
  look((path) => readdirSync(path).sort(), folder) ?? [];

/** Whether a path is the folder or lies below it. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
