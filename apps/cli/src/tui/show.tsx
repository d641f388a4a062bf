import { constants } from 'node:os';
import { render, type Instance } from 'ink';
import { STOP_SIGNALS } from '../io/errors.ts';
import { AlternateScreen } from './alternate-screen.ts';
import { closeScreens, openScreen, pressKey, terminal, type Screen } from './ui/screen.ts';
import { Window } from './ui/window.tsx';

const STOPPING_MS = 100;

function exitOn(signal: (typeof STOP_SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}

/** Shows a screen until it quits. However that happens, the terminal is left as it was found. */
export async function show(screen: Screen): Promise<void> {
  const keyboard = terminal.keyboard!;
  const display = new AlternateScreen();
  const restore = (): void => {
    keyboard.setRawMode(false);
    display.close();
  };
  let resuming: NodeJS.Timeout | undefined;
  const resume = (): void => {
    resuming = undefined;
    keyboard.setRawMode(true);
    display.open();
    // The window may have changed its size meanwhile.
    process.kill(process.pid, 'SIGWINCH');
  };
  const suspend = (): void => {
    if (process.platform === 'win32' || resuming) return;
    restore();
    // The whole group, as a terminal does it, or `npm start` would keep the shell waiting.
    process.kill(0, 'SIGTSTP');
    // This fires once the process runs again, and also where no shell lets it stop.
    resuming = setTimeout(resume, STOPPING_MS);
  };
  const onKey: Screen['press'] = (key, window) =>
    key === 'ctrl+c' ? exitOn('SIGINT') : key === 'ctrl+z' ? suspend() : pressKey(key, window);
  let ink: Instance | undefined;
  let fail!: (error: unknown) => void;
  // Errors here mean that the terminal has gone.
  const hangUp = (): void => exitOn('SIGHUP');
  const exitQuietly = (): void => {
    keyboard.off('error', hangUp).on('error', () => undefined);
    restore();
  };
  keyboard.on('error', hangUp).on('end', hangUp);
  process.on('exit', exitQuietly);
  for (const signal of STOP_SIGNALS) process.on(signal, exitOn);
  try {
    await new Promise((leave, reject) => {
      process.on('uncaughtException', (fail = reject));
      void openScreen(screen).then(leave);
      ink = render(<Window display={display} onKey={onKey} />, {
        stdin: keyboard,
        stdout: display as unknown as NodeJS.WriteStream,
        // In this mode Ink writes each frame whole, which is what the display takes.
        debug: true,
        exitOnCtrlC: false,
        isScreenReaderEnabled: false,
      });
      ink.waitUntilExit().catch(reject);
      terminal.paint = () => ink!.rerender(<Window display={display} onKey={onKey} />);
      display.on('resize', terminal.paint);
    });
  } finally {
    clearTimeout(resuming);
    terminal.paint = undefined;
    ink?.unmount();
    restore();
    keyboard.off('error', hangUp).off('end', hangUp);
    process.off('exit', exitQuietly).off('uncaughtException', fail);
    for (const signal of STOP_SIGNALS) process.off(signal, exitOn);
    await closeScreens();
  }
}
