// Commands import this file at every start, so it loads Ink and React only on demand.
import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { terminal } from './ui/screen.ts';

type Screens = typeof import('./screens.ts');

const CONSOLE_INPUT = process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty';

/**
 * Where keys come from, or undefined if there is no terminal to draw on. If standard input brings
 * the command's file, they come from the terminal itself.
 */
function findKeyboard(isStdinTaken: boolean): ReadStream | undefined {
  if (!process.stdout.isTTY || process.env.TERM === 'dumb') return undefined;
  if (!isStdinTaken) return process.stdin.isTTY ? process.stdin : undefined;
  try {
    return new ReadStream(openSync(CONSOLE_INPUT, 'r+'));
  } catch {
    return undefined;
  }
}

/** The screens, if there is a terminal to show them on. */
export async function loadScreens(isStdinTaken = false): Promise<Screens | undefined> {
  terminal.keyboard = findKeyboard(isStdinTaken);
  if (terminal.keyboard === undefined) return undefined;
  // React picks its build as it loads. The development build is slow and keeps every frame's timings.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  try {
    return await import('./screens.ts');
  } finally {
    if (NODE_ENV === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = NODE_ENV;
  }
}
