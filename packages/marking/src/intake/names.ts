import { posix } from 'node:path';

/** The same on every machine. */
export const byCodeUnits = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** "Team 2" comes before "Team 10". */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** A name that every system takes. */
export const harmless = (name: string): string =>
  name.normalize().replace(/[<>:"|?*\\\p{Cc}]|^\.+$/gu, '_');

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
export function distinctNames(): (folder: readonly string[], name: StoredName) => string {
  const [given, taken] = [new Map<string, string>(), new Set<string>()];
  return (folder, { text, spelling }) => {
    const inFolder = (name: string): string => [...folder, name].join('/');
    const name =
      given.get(inFolder(spelling)) ?? freeName(text, (each) => taken.has(inFolder(each)));
    given.set(inFolder(spelling), name);
    taken.add(inFolder(name));
    return name;
  };
}
