/** Something in a folder or an archive. */
export interface ListedFile {
  /** The names that lead to it from the top. */
  readonly path: readonly string[];
  readonly isFolder: boolean;
  readonly size: number;
  /** Why it must not be opened, such as "is a link". */
  readonly refusal?: string;
  read(): Promise<Uint8Array>;
}

export const IS_LINK = 'is a link, and links are not followed';
export const IS_SPECIAL = 'is a pipe or a device, not a file';
export const NEEDS_PASSWORD = 'needs a password';

/** Unless `facts` say otherwise, it has nothing to read. */
export function listedFile(path: readonly string[], facts: Partial<ListedFile> = {}): ListedFile {
  const read = (): Promise<never> => Promise.reject(new Error('it has no content'));
  return { path, isFolder: false, size: 0, read, ...facts };
}
