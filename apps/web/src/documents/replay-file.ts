// Replays are too large for localStorage, so their texts lie in IndexedDB. The first battle needs none of this.
import { readReplay, type Replay } from '@robotwar/core';
import { looksLikeReplay } from '@robotwar/core/internal/replay';
import { linesOf } from '@robotwar/core/internal/support';
import { createStore, del, get, set } from 'idb-keyval';
import { fetched } from '../platform/notices.svelte.ts';

export { replayLines } from '@robotwar/core/internal/replay';

/** For a browser that will not store them. */
const inMemory = new Map<string, string>();
const replays = createStore('robotwar.replays.2', 'replays');

/** Tells whether it will still be there after a reload. */
export async function keepReplay(id: string, text: string): Promise<boolean> {
  try {
    await set(id, text, replays);
    return true;
  } catch {
    inMemory.set(id, text);
    return false;
  }
}

export async function replayText(id: string): Promise<string> {
  const text = inMemory.get(id) ?? (await get<string>(id, replays).catch(() => undefined));
  if (text === undefined)
    throw new Error('The browser has not kept this replay. Open its file again.');
  return text;
}

export async function dropReplay(id: string): Promise<void> {
  if (!inMemory.delete(id)) await del(id, replays);
}

/** A simulator's trace is kept as it is, and shown as a replay. */
export async function replayOf(text: string, file?: string): Promise<Replay> {
  if (looksLikeReplay(text)) return readReplay(text, { file });
  const { openTrace } = await fetched(import('@robotwar/core/internal/referee'));
  return openTrace(linesOf(text), { file });
}

export async function storedReplay(id: string, file?: string): Promise<Replay> {
  return replayOf(await replayText(id), file);
}
