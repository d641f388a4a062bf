import { spawnSync } from 'node:child_process';

/** Ends a child process that leads its own group, and every process that it started. */
export function killTree(pid: number): void {
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } catch {
    // It has gone already.
  }
}
