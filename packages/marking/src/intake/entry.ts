import type { Readable } from 'node:stream';

/** Something in a folder or an archive. */
export interface Entry {
  /** The names that lead to it from the top. */
  readonly path: readonly string[];
  readonly isFolder: boolean;
  readonly size: number;
  /** Why it must not be opened, such as "is a link". */
  readonly refusal?: string;
  open(): Readable | Promise<Readable>;
}

/** For one student, with every archive unpacked. */
export const HAND_IN_LIMITS = Object.freeze({
  megabytes: 50,
  files: 2000,
  /** Archives within archives. */
  nesting: 4,
  depth: 40,
});

export const MOST_BYTES = HAND_IN_LIMITS.megabytes * 1_000_000;
export const IS_LINK = 'is a link, and links are not followed';
export const IS_SPECIAL = 'is a pipe or a device, not a file';

/** What operating systems, editors and package managers leave behind. */
const CLUTTER =
  /^(\.(?!\.$).*|__MACOSX|node_modules|__pycache__|venv|site-packages|CMakeFiles|Thumbs\.db|desktop\.ini)$/i;
/** Reports, media and build products, which no robot or agent needs. */
const UNNEEDED =
  /\.(pdf|docx?|odt|pptx?|png|jpe?g|gif|heic|mp4|mov|mkv|avi|webm|o|obj|class|pyc|exe|pdb|ilk|dll)$/i;

export const isClutter = (name: string): boolean => CLUTTER.test(name);
export const isUnneeded = (name: string): boolean => UNNEEDED.test(name);

/** An entry with nothing to read. */
export function emptyEntry(path: readonly string[], facts: Partial<Entry> = {}): Entry {
  const open = (): never => {
    throw new Error('it has no content');
  };
  return { path, isFolder: false, size: 0, open, ...facts };
}
