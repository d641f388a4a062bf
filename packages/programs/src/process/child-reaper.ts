// A process of its own, which is told "+PID" when a child starts and "-PID" when it ends. Its input
// closes however robotwar ends, even by a signal that cannot be caught; then it ends the rest.
import { createInterface } from 'node:readline';
import { killTree } from './kill-tree.ts';

const running = new Set<number>();
for await (const line of createInterface({ input: process.stdin })) {
  const pid = Number(line);
  if (pid > 0) running.add(pid);
  else running.delete(-pid);
}
for (const pid of running) killTree(pid);
