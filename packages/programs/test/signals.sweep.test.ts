// A program that uses the library runs as a process of its own here, so that it can get signals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { needPython } from '../../../test/needs.ts';
import { pythonAgent, stateOf } from './child-games.ts';

const PATIENTLY = { timeout: 100_000 };

const FILES = {
  'play.mjs': `import { loadAgent } from '@robotwar/programs';
    import { playGame, randomWorld } from '@robotwar/wumpus';
    const loaded = await loadAgent('Agent.py', { timeout: Number(process.env.SECONDS) });
    const { game, fault } = playGame({ world: randomWorld('uci', 1), rules: 'uci', agent: loaded.agent });
    console.log(game.score, fault?.message, loaded.clockCuts(), loaded.workSeconds() < 1.5);
    await loaded.dispose();`,
  // As a caller does that aborts a marking, and then goes on.
  'thread.mjs': `import { Worker } from 'node:worker_threads';
    const worker = new Worker('./play.mjs');
    process.on('SIGUSR2', () => worker.terminate());
    process.stdin.resume();`,
};

function start(command: string, words: string[], options = {}) {
  const child = spawn(command, words, { detached: true, ...options });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

function play(script: string, code: string, env: Record<string, string>) {
  const cwd = folderWith({ ...FILES, 'Agent.py': pythonAgent(code) });
  const packages = fileURLToPath(new URL('../../../apps/cli/node_modules', import.meta.url));
  symlinkSync(packages, join(cwd, 'node_modules'));
  const program = start(process.execPath, [script], { cwd, env: { ...process.env, ...env } });
  async function pids() {
    await expect.poll(() => existsSync(join(cwd, 'pids')), PATIENTLY).toBe(true);
    return readFileSync(join(cwd, 'pids'), 'utf8').split(' ').map(Number);
  }
  return { program, pids };
}

const tell = (pids: string) => `open("draft", "w").write(f"${pids}"); os.rename("draft", "pids")`;
const isRunning = (pid: number) => ![undefined, 'Z'].includes(stateOf(pid));

describe.runIf(process.platform === 'linux')('a program', () => {
  beforeEach(needPython);

  test.for([
    ['SIGINT', 'play.mjs'],
    ['SIGTERM', 'play.mjs'],
    ['SIGKILL', 'play.mjs'],
    ['SIGUSR2', 'thread.mjs'],
  ] as const)('and its child end when %s ends %s', async ([signal, script]) => {
    const code = `other = subprocess.Popen(["sleep", "200"])
        ${tell('{os.getpid()} {other.pid}')}
        time.sleep(200)`;
    const { program, pids } = play(script, code, { SECONDS: '1000' });
    const started = await pids();
    expect(started.map(isRunning)).toEqual([true, true]);
    program.kill(signal);
    await expect.poll(() => started.map(isRunning), PATIENTLY).toEqual([false, false]);
    if (script === 'thread.mjs') expect(isRunning(program.pid!)).toBe(true);
  });

  test('gets the same result when it is paused and shares its core', async () => {
    const oneCore = 'os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})';
    // The agent itself stops both process groups, so that the pause falls within its answer.
    const code = `${oneCore}
        if os.environ["PAUSE"]:
            ${tell('{os.getpid()}')}
            os.killpg(os.getppid(), signal.SIGSTOP); os.killpg(0, signal.SIGSTOP)
        end = time.process_time() + 0.3
        while time.process_time() < end: pass`;
    const quiet = await text(play('play.mjs', code, { SECONDS: '1', PAUSE: '' }).program.stdout);
    expect(quiet).toBe('-1 undefined 0 true\n');

    const { program, pids } = play('play.mjs', code, { SECONDS: '1', PAUSE: 'yes' });
    const groups = [...(await pids()), program.pid!];
    await expect.poll(() => groups.map(stateOf), PATIENTLY).toEqual(['T', 'T']);
    // Both the pause and a fifth of a core would each make it late by the clock.
    await setTimeout(1500);
    const rival = `import os; ${oneCore}; print(flush=True)\nfor _ in range(10 ** 10): pass`;
    const rivals = Array.from({ length: 4 }, () => start('python3', ['-c', rival]));
    await Promise.all(rivals.map(({ stdout }) => once(stdout, 'data')));
    for (const group of groups) process.kill(-group, 'SIGCONT');
    expect(await text(program.stdout)).toBe(quiet);
  });
});
