import { createHash } from 'node:crypto';
import { inputError } from '@robotwar/core/internal/support';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import { Gathering } from './gather.ts';
import { HAND_IN_LIMITS } from './limits.ts';
import { listSource } from './list-source.ts';

export const hashOf = (content: Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

/**
 * The `hash` that each file of a folder, an archive or a lone file would have in a hand-in, sorted.
 * Throws an `InputError`.
 */
export async function contentHashes(path: string, scratch: string): Promise<string[]> {
  const listing = await listSource(path, scratch);
  const gathering = new Gathering(scratch);
  const hashes = new Set<string>();
  try {
    for (const entry of listing.files)
      await gathering.add({ entry, path: entry.path, order: 0 }, entry.path.join('/'));
    for (const { source } of gathering.files)
      if (source.size <= HAND_IN_LIMITS.bytes) hashes.add(hashOf(await source.read()));
  } catch (error) {
    throw inputError(path, `cannot read it: ${fileErrorCause(error)}`);
  } finally {
    gathering.close();
    listing.close();
  }
  const [obstacle] = gathering.obstacles;
  if (obstacle !== undefined) throw inputError(path, obstacle.replace(/\.$/, ''));
  return [...hashes].sort();
}
