import { spawn } from 'node:child_process';
import { once } from 'node:events';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { PROGRAM, ROOT } from './program.ts';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  escape: '\x1b',
  enter: '\r',
  tab: '\t',
  ctrlC: '\x03',
};

export const PATIENCE = { timeout: Number(process.env.ROBOTWAR_PATIENCE ?? 60_000), interval: 20 };

/** Loaded before the program, this makes its pipes pass for a terminal that can be resized. */
const disguise = (columns: number, rows: number) => `
  Object.assign(process.stdout, { isTTY: true, columns: ${columns}, rows: ${rows} });
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
  process.on('message', (size) => Object.assign(process.stdout, size).emit('resize'));
  process.channel?.unref();`;

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  columns?: number;
  rows?: number;
}

/** Starts the built program on an emulated terminal, on any system. */
export function openTerminal(words: string[], options: Options = {}) {
  const { cwd = ROOT, env, columns = 80, rows = 24 } = options;
  const terminal = new xterm.Terminal({
    cols: columns,
    rows,
    convertEol: true,
    allowProposedApi: true,
  });
  const preload = `data:text/javascript,${encodeURIComponent(disguise(columns, rows))}`;
  const child = spawn(process.execPath, ['--import', preload, PROGRAM, ...words], {
    cwd,
    env: { ...process.env, TERM: 'xterm', NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout!, child.stderr!]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      terminal.write(text);
    });
  }

  const lineAt = (row: number) =>
    terminal.buffer.active.getLine(terminal.buffer.active.baseY + row)!;
  const text = () =>
    Array.from({ length: terminal.rows }, (_, row) => lineAt(row).translateToString(true)).join(
      '\n',
    );
  /** Waits until the screen shows this, and returns the whole screen. */
  const shows = (wanted: string | RegExp) =>
    vi.waitFor(() => {
      expect(output.lastIndexOf('\x1b[?2026h')).toBeLessThanOrEqual(
        output.lastIndexOf('\x1b[?2026l'),
      );
      expect(text()).toMatch(wanted);
      return text();
    }, PATIENCE);

  return {
    shows,
    /** Every byte that was written. */
    output: () => output,
    characterAt: (column: number, row: number) => lineAt(row).getCell(column)!.getChars(),
    press(keys: string, wanted: string | RegExp = '') {
      child.stdin!.write(keys);
      return shows(wanted);
    },
    resize(columns: number, rows: number) {
      terminal.resize(columns, rows);
      child.send({ columns, rows });
    },
    /** Presses the last keys, and waits for the program to end. */
    async finish(keys = 'q') {
      if (keys !== '') child.stdin!.write(keys);
      const [status] = await closed;
      await new Promise<void>((resolve) => terminal.write('', resolve));
      expect(terminal.buffer.active.type).toBe('normal');
      return { status, text: text().trim() };
    },
  };
}
