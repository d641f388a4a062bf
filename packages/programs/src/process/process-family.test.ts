import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { killTree } from './kill-tree.ts';
import { familyOf } from './process-family.ts';

const WORK = 'while (process.cpuUsage().user < 300_000);';
const DONE = 'console.log("done"); setInterval(() => {}, 1000);';
const node = (code: string) => `process.execPath, ["-e", ${JSON.stringify(code)}]`;

test.runIf(process.platform === 'linux').each([
  ['a thread', `new worker_threads.Worker("${WORK}", { eval: true }).on("exit", () => {${DONE}})`],
  ['a child that has ended', `child_process.spawnSync(${node(WORK)}); ${DONE}`],
  [
    'a child in a session of its own',
    `child_process.spawn(${node(WORK + DONE + 'process.stdin.on("end", process.exit).resume()')},
      { detached: true, stdio: ["pipe", 1, 2] })`,
  ],
])('the work of %s counts', async (_, code) => {
  const child = spawn(process.execPath, ['-e', `process.title = "a) b"; ${code}`], {
    detached: true,
  });
  onTestFinished(() => killTree(child.pid!));
  const family = familyOf(child.pid!)!;
  family.cpuSeconds();
  await once(child.stdout, 'data');
  // Each of the four times in /proc is rounded down.
  expect(family.cpuSeconds()).toBeGreaterThan(0.25);
  await expect.poll(() => family.isIdle(), { timeout: 60_000 }).toBe(true);
});

test.runIf(process.platform === 'linux')('one busy thread is enough not to be idle', async () => {
  const thread = "require('fs').writeSync(1, 'busy'); for (;;);";
  const code = `new worker_threads.Worker("${thread}", { eval: true })`;
  const child = spawn(process.execPath, ['-e', code], { detached: true });
  onTestFinished(() => killTree(child.pid!));
  await once(child.stdout, 'data');
  expect(familyOf(child.pid!)!.isIdle()).toBe(false);
});
