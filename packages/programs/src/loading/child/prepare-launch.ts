import { dirname, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { languageOf } from '../../languages/languages.ts';
import { confined } from '../../process/confinement.ts';
import type { Entry, Launch, Runnable } from './launch.ts';

/** Builds a program if it needs that, and says how to start it. Throws an `InputError`. */
export async function prepareLaunch(
  entry: Entry,
): Promise<Pick<Runnable, 'sources'> & { launch: Launch }> {
  const toolchain = await languageOf(entry.path)!.toolchain();
  const { sources, ...start } = toolchain.prepare(entry);
  // Batches play on workers, and there nobody watches.
  const env = { ...start.env, ROBOTWAR_WATCHED: isMainThread ? '1' : '' };
  const launch = { ...start, env, cwd: dirname(resolve(entry.path)) };
  const { confinement } = entry;
  return { sources, launch: confinement ? confined(launch, confinement) : launch };
}
