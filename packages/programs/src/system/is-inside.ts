import { isAbsolute, relative, sep } from 'node:path';

/** Whether a path is the folder or lies below it. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
