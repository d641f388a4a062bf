import { dirname, resolve } from 'node:path';
import { languageOf } from '../../languages/languages.ts';
import { confined } from '../../process/confinement.ts';
import type { Entry, Launch, Runnable } from '../../process/launch.ts';

/** Builds a program if it needs that, and says how to start it. Throws an `InputError`. */
export async function prepareLaunch(
  entry: Entry,
): Promise<Pick<Runnable, 'sources'> & { launch: Launch }> {
  const toolchain = await languageOf(entry.path)!.toolchain();
  const { sources, ...start } = toolchain.prepare(entry);
  const env = { ...start.env, ROBOTWAR_WATCHED: entry.watched ? '1' : '' };
  const launch = { ...start, env, cwd: dirname(resolve(entry.path)) };
  const { confinement } = entry;
  return { sources, launch: confinement ? confined(launch, confinement) : launch };
}
