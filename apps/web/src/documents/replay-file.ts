// Loaded on demand: the first battle needs none of it.
import { readReplay, type Replay } from '@robotwar/core';
import { replayText } from './replay-store.ts';

export { replayLines } from '@robotwar/core/internal/replay';

export async function storedReplay(id: string, file?: string): Promise<Replay> {
  return readReplay(await replayText(id), { file });
}
