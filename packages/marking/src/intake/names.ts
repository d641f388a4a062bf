import { posix } from 'node:path';

/** The same on every machine. */
export const byCodeUnits = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The path itself, or the first of "Mine (2).ts", "Mine (3).ts" and so on that is free. */
export function freeName(path: string, isTaken: (path: string) => boolean): string {
  const ending = posix.extname(path);
  const stem = path.slice(0, path.length - ending.length);
  let free = path;
  for (let copy = 2; isTaken(free); copy++) free = `${stem} (${copy})${ending}`;
  return free;
}

/** One part of a path. */
export interface StoredName {
  readonly text: string;
  /** Differs wherever the stored bytes do. */
  readonly spelling: string;
}

/** Keeps names apart that read alike and are stored differently, as "René" in two encodings. */
export class DistinctNames {
  readonly #given = new Map<string, string>();
  readonly #taken = new Set<string>();

  nameIn(folder: readonly string[], { text, spelling }: StoredName): string {
    const inFolder = (name: string): string => [...folder, name].join('/');
    let name = this.#given.get(inFolder(spelling));
    if (name === undefined) {
      name = freeName(text, (each) => this.#taken.has(inFolder(each)));
      this.#given.set(inFolder(spelling), name);
      this.#taken.add(inFolder(name));
    }
    return name;
  }
}
