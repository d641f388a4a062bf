// The files outside a build's folder that its compiler has read, such as a library's headers.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';

const RECORD = 'outside-files.json';

type Stamps = readonly (readonly [path: string, stamp: string])[];

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs}` : 'missing';
}

/** Notes the files that a compiler's rules for `make` name. */
export function recordOutsideFiles(folder: string, rules: string): void {
  const words = rules.match(/(?:\\ |\S)+/g) ?? [];
  const paths = new Set(words.map((word) => word.replace(/\\([ #])|\$(\$)/g, '$1$2')));
  const outside = [...paths].filter((path) => path !== '\\' && isAbsolute(path));
  const stamps: Stamps = outside.map((path) => [path, stampOf(path)]);
  writeFileSync(join(folder, RECORD), JSON.stringify(stamps));
}

/** Those that have changed since a folder was built, as they are now. */
export function changedOutsideFiles(folder: string): Stamps {
  const record = join(folder, RECORD);
  const stamps = existsSync(record) ? (JSON.parse(readFileSync(record, 'utf8')) as Stamps) : [];
  return stamps.flatMap(([path, then]) => (stampOf(path) === then ? [] : [[path, stampOf(path)]]));
}
