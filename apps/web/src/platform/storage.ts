export type StorageFailure = 'full' | 'blocked';

/** Browsers may refuse storage, even when asked for it, or run out of it. The page then works on without. */
export class Store {
  constructor(private readonly storage: () => Storage) {}

  keys(): string[] {
    return this.#try((all) => Array.from({ length: all.length }, (_, at) => all.key(at)!)) ?? [];
  }

  read(key: string): string | undefined {
    return this.#try((all) => all.getItem(key)) ?? undefined;
  }

  /** A stored object's fields. What is missing or damaged has none. */
  fields(key: string, revive?: Parameters<JSON['parse']>[1]): Record<string, unknown> {
    return { ...this.#try((all) => JSON.parse(all.getItem(key) ?? '{}', revive)) };
  }

  /** Without a value it removes the key. */
  write(key: string, value: string | undefined): StorageFailure | undefined {
    try {
      if (value === undefined) this.storage().removeItem(key);
      else this.storage().setItem(key, value);
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  #try<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);
