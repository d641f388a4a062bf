import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { attempt, fingerprintOf } from '@robotwar/programs/internal/system';
import { writeWhole } from '../output/own-files.ts';

const MOST_STAMPED = 5000;

export interface ResultCache {
  get<Value>(key: string): Value | undefined;
  keep(key: string, value: unknown): void;
}

/**
 * Results that are finished, a file each, so that marking again plays only what has changed.
 * `scope` is the fingerprint of all that a result depends on besides its key.
 */
export function resultCache(folder: string, scope: string): ResultCache {
  mkdirSync(folder, { recursive: true });
  const pathOf = (key: string): string => join(folder, `${scope}-${key}.json.gz`);
  return {
    // What is missing or damaged is played again.
    get: (key) => attempt(() => JSON.parse(gunzipSync(readFileSync(pathOf(key))).toString())),
    keep: (key, value) => writeWhole(pathOf(key), gzipSync(JSON.stringify(value))),
  };
}

/**
 * A program can import or read a file at any time. So this changes with every file in or below the
 * folder of one of the programs among `paths`. If it cannot tell, it is new each time.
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
        if (stamps.length > MOST_STAMPED) return randomUUID();
      }
    }
    return fingerprintOf(stamps);
  } catch {
    return randomUUID();
  }
}
