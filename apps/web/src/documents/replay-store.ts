// Replays are too large for localStorage, so their texts lie in IndexedDB.
import { createStore, del, get, set, type UseStore } from 'idb-keyval';

/** For a browser that will not store them. */
const inMemory = new Map<string, string>();
let opened: UseStore | undefined;

const replays = (): UseStore => (opened ??= createStore('robotwar.replays.2', 'replays'));

/** Tells whether it will still be there after a reload. */
export async function keepReplay(id: string, text: string): Promise<boolean> {
  try {
    await set(id, text, replays());
    return true;
  } catch {
    inMemory.set(id, text);
    return false;
  }
}

export async function replayText(id: string): Promise<string> {
  const text = inMemory.get(id) ?? (await get<string>(id, replays()).catch(() => undefined));
  if (text === undefined)
    throw new Error('The browser has not kept this replay. Open its file again.');
  return text;
}

export async function dropReplay(id: string): Promise<void> {
  if (!inMemory.delete(id)) await del(id, replays());
}
