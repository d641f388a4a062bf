import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;

/** Bytes that the supervisor puts among a child's output, to wake the thread that waits for it. */
export const Signal = { tick: 0, ended: 1 } as const;

/** The ends of a child's two pipes. Unlike Node's own pipes, these can be read without a loop. */
export interface Fifos {
  readonly childInput: number;
  readonly childOutput: number;
  /** Never blocks. */
  readonly toChild: number;
  /** Blocks. */
  readonly fromChild: number;
  /** Writes to `fromChild`, and never blocks. */
  readonly signals: number;
}

/**
 * Undefined where there are no named pipes, as on Windows. There the supervisor relays each line,
 * which doubles the CPU time of `wumpus eval`.
 */
export function openFifos(): Fifos | undefined {
  if (process.platform === 'win32') return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'robotwar-'));
    const [input, output] = [join(folder, 'in'), join(folder, 'out')];
    if (spawnSync('mkfifo', [input, output], { stdio: 'ignore' }).status !== 0) return undefined;
    // Opening one end waits until the other is open.
    const openers = [input, output].map((path) => openSync(path, O_RDONLY | O_NONBLOCK));
    const fifos = {
      toChild: openSync(input, O_WRONLY | O_NONBLOCK),
      childInput: openSync(input, O_RDONLY),
      childOutput: openSync(output, O_WRONLY),
      signals: openSync(output, O_WRONLY | O_NONBLOCK),
      fromChild: openSync(output, O_RDONLY),
    };
    for (const opener of openers) closeSync(opener);
    return fifos;
  } catch {
    return undefined;
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}
