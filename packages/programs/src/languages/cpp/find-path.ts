import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** Follows a relative path as Windows would: with either slash, and in any letter case. */
export function findPath(folder: string, path: string): string | undefined {
  for (const part of path.split(/[\\/]+/)) {
    const names = part === '.' || part === '..' ? [part] : namesIn(folder);
    const name = names.includes(part)
      ? part
      : names.find((each) => each.toLowerCase() === part.toLowerCase());
    if (name === undefined) return undefined;
    folder = join(folder, name);
  }
  return folder;
}
