import { rmSync } from 'node:fs';

/** Returns false if a student's program has left something there that cannot be removed. */
export function removeFolder(path: string): boolean {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
    return true;
  } catch {
    return false;
  }
}
