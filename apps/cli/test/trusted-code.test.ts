import { describe, expect, it } from 'vitest';
import { runCommand } from './in-process.ts';
import { robotwar } from './program.ts';
import { env, RUN, TOURNAMENT, folderFor } from './trusted-code-setup.ts';

describe('trusted code that never ends', () => {
  it.each(['while (true) {}', 'try { for (;;); } catch {}'])(
    'is one fault that names the line: %s',
    async (turn) => {
      const { status, stdout, stderr } = await runCommand(RUN, { cwd: folderFor(turn), env });
      expect([status, JSON.parse(stdout).steps]).toEqual([0, 20]);
      expect(stderr).toMatch(/had 1 fault.*endless loop.*\(Mine\.ts:4\)/);
    },
  );

  it('does not load, if it is the top-level code', async () => {
    const cwd = folderFor('', 'while (true) {}');
    const { status, stderr } = await runCommand(RUN, { cwd, env: { ROBOTWAR_TIMEOUT: '0.05' } });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Mine\.ts:2: .*endless loop/)]);
  });
});

it.each([
  ['process.exit(0);', '', /process\.exit\(\) would end.*\(Mine\.ts:4\)/],
  [
    'exit(0);',
    "import { exit } from 'node:process';",
    /process\.exit\(\) would end.*\(Mine\.ts:4\)/,
  ],
  ['process.stdout.write("{");', '', /Mine\.ts:4: standard output is for the result/],
])('%s names its line and leaves the JSON whole', async (turn, top, message) => {
  const { stdout, stderr } = await runCommand(RUN, { cwd: folderFor(turn, top) });
  expect([JSON.parse(stdout).steps, stderr]).toEqual([20, expect.stringMatching(message)]);
});

it.each([[RUN], [TOURNAMENT]])('promises and timers neither end nor hold up %j', (words) => {
  const cwd = folderFor(
    'Promise.reject(new Error("no"));',
    'setInterval(() => {}, 10); Promise.reject(7); setTimeout(() => { throw new Error("late"); });',
  );
  const { status, stdout, stderr } = robotwar(words, { cwd });
  expect([status, JSON.parse(stdout).seed]).toEqual([0, 1]);
  for (const warning of [
    'Mine.ts:2: its setInterval ends',
    'Mine.ts: a promise was rejected',
    'Mine.ts:4: a promise was rejected',
    'Mine.ts:2: a timer threw: late',
  ]) {
    expect(stderr).toContain(warning);
  }
});

it('a file that ends the real process is named, and the command fails', () => {
  const { status, stderr } = robotwar(RUN, { cwd: folderFor('globalThis.process.exit(0);') });
  expect([status, stderr]).toEqual([1, 'error: Mine.ts:4: it ended the program\n']);
});
