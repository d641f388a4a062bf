import { readdirSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { attempt } from './attempt.ts';

/** Undefined if the path cannot be looked at. Reading it will then say what is wrong. */
const statsOf = (path: string) => attempt(() => statSync(path));

export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() === true;

export const isFile = (path: string): boolean => statsOf(path)?.isFile() === true;

/** Sorted, and empty for what is no folder. */
export const namesIn = (folder: string): string[] =>
  attempt(() => readdirSync(folder).sort()) ?? [];

/** Whether a path is the folder or lies below it. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
