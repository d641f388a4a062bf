import { createContext, Script } from 'node:vm';
import { slowCalls } from '@robotwar/programs/internal/loading';
import { chosenTimeout } from '@robotwar/programs/internal/system';
import { terminal } from './ui/screen.ts';

const LIMIT_SECONDS = 15;
const context = createContext({ work: undefined });
const call = new Script('work()');

/**
 * Runs work that calls users' code. While a screen is up, Ctrl-C is a key like any other, which
 * nobody reads meanwhile: so a slow call makes it a signal again. The time limit is for what has
 * no checkpoints, such as a regular expression that never ends.
 */
export function guarded<T>(culprit: string, work: () => T): T {
  const { keyboard } = terminal;
  const wasRaw = keyboard?.isRaw ?? false;
  const timeout = Math.ceil(1000 * ((chosenTimeout() ?? 0) + LIMIT_SECONDS));
  context.work = work;
  slowCalls.onSlow = () => keyboard?.isRaw && keyboard.setRawMode(false);
  try {
    return call.runInContext(context, { timeout, breakOnSigint: true, displayErrors: false }) as T;
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.exit(130);
    if (code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const message = `${culprit} ran too long without an answer. Add --sandbox to find the line.`;
    throw new Error(message, { cause: error });
  } finally {
    context.work = slowCalls.onSlow = undefined;
    if (wasRaw && !keyboard!.isRaw) keyboard!.setRawMode(true);
  }
}
