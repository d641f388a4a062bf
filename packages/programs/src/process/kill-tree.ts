import { spawnSync } from 'node:child_process';

/**
 * Ends a child process that leads its own group, and every process that it started. Windows has no
 * groups, and may already have given the id of a process that has ended to another.
 */
export function killTree(pid: number, hasEnded = false): void {
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (!hasEnded)
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } catch {
    // It has gone already.
  }
}
