// Browsers may refuse storage, or run out of it. The page then works on without.
export type StorageFailure = 'full' | 'blocked';

export interface Store {
  keys(): string[];
  read(key: string): string | undefined;
  /** Without a value it removes the key. */
  write(key: string, value: string | undefined): StorageFailure | undefined;
}

/** Even asking for the storage may throw. */
export function storeOver(storage: () => Storage): Store {
  function attempt<Result>(use: () => Result, otherwise: (error: unknown) => Result): Result {
    try {
      return use();
    } catch (error) {
      return otherwise(error);
    }
  }
  const allKeys = (): string[] =>
    Array.from({ length: storage().length }, (_, at) => storage().key(at)!);
  return {
    keys: () => attempt(allKeys, () => []),
    read: (key) =>
      attempt(
        () => storage().getItem(key) ?? undefined,
        () => undefined,
      ),
    write: (key, value) =>
      attempt<StorageFailure | undefined>(
        () =>
          void (value === undefined ? storage().removeItem(key) : storage().setItem(key, value)),
        (error) => ((error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked'),
      ),
  };
}

export const browserStore = storeOver(() => localStorage);
export const tabStore = storeOver(() => sessionStorage);

/** A stored object's fields. What is missing or damaged has none. */
export function readFields(store: Store, key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(store.read(key) ?? '{}') };
  } catch {
    return {};
  }
}
