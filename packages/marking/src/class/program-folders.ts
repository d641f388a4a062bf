// A program can import or read a file at any time, so its sources are not all that decides its games.
import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';

const MOST_FILES = 5000;

/**
 * Changes whenever a file changes in or below the folder of one of the programs among `paths`.
 * If it cannot tell, it is new each time.
 */
export function stampOfFolders(paths: readonly string[], skipped: readonly string[]): string {
  const isSkipped = new Set(skipped.map((path) => resolve(path)));
  const folders = new Set(paths.filter(isChildProgram).map((path) => resolve(dirname(path))));
  const stamps: unknown[] = [];
  try {
    for (const folder of folders) {
      for (const name of readdirSync(folder).sort()) {
        const path = join(folder, name);
        if (name.startsWith('.') || name === '__pycache__' || isSkipped.has(path)) continue;
        const stats = statSync(path);
        if (stats.isDirectory()) folders.add(path);
        stamps.push(stats.isDirectory() ? path : [path, stats.size, stats.mtimeMs]);
        if (stamps.length > MOST_FILES) return randomUUID();
      }
    }
    return fingerprintOf(stamps);
  } catch {
    return randomUUID();
  }
}
