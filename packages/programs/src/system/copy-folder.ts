import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Copies the files that have an ending, subfolders included. On Windows, some releases of Node 22
 * and 24 crash or copy nothing in `cpSync` if a path has letters beyond ASCII.
 */
export function copyFolder(from: string, to: string, ending = ''): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyFolder(source, target, ending);
    else if (entry.name.endsWith(ending)) {
      mkdirSync(to, { recursive: true });
      copyFileSync(source, target);
    }
  }
}
