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

/**
 * Follows relative paths as Windows would: with either slash, and in any letter case. It lists each
 * folder once, since one may hold thousands of worlds.
 */
export function pathFinder(): (folder: string, path: string) => string | undefined {
  const listings = new Map<string, Map<string, string>>();
  function nameIn(folder: string, part: string): string | undefined {
    if (part === '.' || part === '..') return part;
    if (!listings.has(folder)) {
      const names = namesIn(folder);
      const entries = [
        ...names.map((name) => [name.toLowerCase(), name] as const),
        ...names.map((name) => [name, name] as const),
      ];
      listings.set(folder, new Map(entries));
    }
    const listing = listings.get(folder)!;
    return listing.get(part) ?? listing.get(part.toLowerCase());
  }
  return (folder, path) => {
    for (const part of path.split(/[\\/]+/)) {
      const name = nameIn(folder, part);
      if (name === undefined) return undefined;
      folder = join(folder, name);
    }
    return folder;
  };
}
