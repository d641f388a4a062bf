import { spawnSync } from 'node:child_process';
import { attempt } from '../system/attempt.ts';

/**
 * Ends a child process that leads its own group, and every process that it started. Windows has no
 * groups, and may already have given the id of a process that has ended to another.
 */
export function killTree(pid: number, hasEnded = false): void {
  // It may have gone already.
  if (process.platform !== 'win32') attempt(() => process.kill(-pid, 'SIGKILL'));
  else if (!hasEnded)
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
}
