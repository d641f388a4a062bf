// The settings that come from environment variables.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { UsageError } from '@robotwar/core/internal/support';

export function cacheFolder(): string {
  const { ROBOTWAR_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const caches = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache');
  return resolve(ROBOTWAR_CACHE || join(caches, 'robotwar'));
}

/** The seconds that users' code gets for an answer, if an option or `ROBOTWAR_TIMEOUT` sets them. */
export function chosenTimeout(option?: number): number | undefined {
  if (option === undefined && !process.env.ROBOTWAR_TIMEOUT) return undefined;
  const seconds = option ?? Number(process.env.ROBOTWAR_TIMEOUT);
  if (seconds > 0 && seconds <= 86_400) return seconds;
  const name = option === undefined ? 'ROBOTWAR_TIMEOUT' : 'the option timeout';
  throw new UsageError(`${name} is a number of seconds, above 0 and up to 86400`);
}
