// Loaded on demand: the first battle needs none of it.
import { readReplay, type Replay } from '@robotwar/core';
import { looksLikeReplay } from '@robotwar/core/internal/replay';
import { linesOf } from '@robotwar/core/internal/support';
import { fetched } from '../platform/fetched.ts';
import { replayText } from './replay-store.ts';

export { replayLines } from '@robotwar/core/internal/replay';

/** A simulator's trace is kept as it is, and shown as a replay. */
export async function replayOf(text: string, file?: string): Promise<Replay> {
  if (looksLikeReplay(text)) return readReplay(text, { file });
  const { openTrace } = await fetched(import('@robotwar/core/internal/referee'));
  return openTrace(linesOf(text), { file });
}

export async function storedReplay(id: string, file?: string): Promise<Replay> {
  return replayOf(await replayText(id), file);
}
