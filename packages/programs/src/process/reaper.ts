import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

// A shell that is told which process groups run. Its input closes however this thread ends, even
// by a signal that cannot be caught, and then it ends them.
const REAPER = 'while read -r line; do groups=$line; done; kill -s KILL -- $groups';
const groups = new Set<number>();
let input: Socket | undefined;

function startReaper(): Socket {
  // Detached, like the children, so that Ctrl-C reaches robotwar alone.
  const reaper = spawn('/bin/sh', ['-c', REAPER], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  reaper.unref();
  return (reaper.stdin as Socket).on('error', () => undefined).unref();
}

export function tellReaper(change: 'add' | 'delete', leader: number): void {
  // On Windows, Node itself has the system end its children.
  if (process.platform === 'win32') return;
  groups[change](-leader);
  (input ??= startReaper()).write(`${[...groups].join(' ')}\n`);
}
