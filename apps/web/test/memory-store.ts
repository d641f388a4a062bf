import { Store } from '../src/platform/storage.ts';

/** A browser's storage, with room for so many characters. */
export function storeWith(entries: Record<string, string> = {}, room = Infinity) {
  const items = new Map(Object.entries(entries));
  const storage = {
    get length() {
      return items.size;
    },
    key: (at: number) => [...items.keys()][at],
    getItem: (key: string) => items.get(key),
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, value: string) {
      const size = [...new Map(items).set(key, value).values()].join('').length;
      if (size > room) throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  return new Store(() => storage as unknown as Storage);
}
