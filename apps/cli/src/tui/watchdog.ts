import { createContext, Script } from 'node:vm';

const LIMIT_SECONDS = 10;
const context = createContext({ work: undefined });
const call = new Script('work()');

/**
 * Runs work that calls users' code, and breaks off an endless loop in it. While a screen is up,
 * Ctrl-C is a key like any other, so such a loop would lock the terminal for good.
 */
export function guarded<T>(culprit: string, work: () => T): T {
  context.work = work;
  try {
    return call.runInContext(context, { timeout: 1000 * LIMIT_SECONDS, displayErrors: false }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(
      `${culprit} ran for ${LIMIT_SECONDS} seconds without an answer; --sandbox finds the line`,
      {
        cause: error,
      },
    );
  } finally {
    context.work = undefined;
  }
}
