import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { runCommand, runJson } from './in-process.ts';
import { folderWith, PROGRAM, robotwar } from './program.ts';
import { needPython } from './python.ts';

const APART = 'M by N: 20 20\nsteps: 6\nMine A 1 1\nMadbot B 18 18\n';

/** A file whose robot runs this code each turn, on line 5. */
const mine = (code: string) => `import os
from robotwar import *
class Mine(SeeingRobot, MovingRobot, ShootingRobot):
    def on_look(self):
        ${code}
    def on_move(self): pass
    def on_fire(self): pass
`;

async function run(files: Record<string, string | Uint8Array>, env?: Record<string, string>) {
  const cwd = folderWith({ 'duel.txt': APART, ...files });
  const words = ['run', 'duel.txt', '--seed', '1', '--robot', Object.keys(files)[0]!];
  const result = await runCommand([...words, '--replay', 'replay.jsonl'], { cwd, env });
  const replay = join(cwd, 'replay.jsonl');
  const events = existsSync(replay) ? readFileSync(replay, 'utf8').trim().split('\n') : [];
  const textsOf = (type: string) =>
    events.flatMap((line) => {
      const event = JSON.parse(line);
      return event.type === type ? [event.text ?? event.message] : [];
    });
  return { ...result, cwd, events, said: textsOf('say'), faults: textsOf('fault') };
}

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // A process that has ended, but that no parent has collected, still answers.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('a robot in Python', () => {
  beforeEach(needPython);

  test('fights the same battle as its twin in TypeScript', async () => {
    const duel = 'M by N: 4 4\nsteps: 40\nMine A random\nBlueThunder B random\nMadbot C random';
    const python = await run({
      'Mine.py': `from robotwar import *
class Mine(SeeingRobot, SteppingRobot, MovingRobot, ShootingRobot):
    def __init__(self): self.home = self.x
    def on_look(self): self.look(0, 0)
    def on_step(self):
        for cell in self.view.enemies[:1]: self.step_on(cell.dx, cell.dy)
    def on_move(self):
        cell = self.view.free[self.step % len(self.view.free)]
        self.move(cell.dx, cell.dy)
    def on_fire(self):
        self.say(f"{self.name} {self.home} {self.x} {self.y} {self.lives}")
        self.fire(*NEIGHBOURS[self.step % 8])`,
      'duel.txt': duel,
    });
    const script = await run({
      'Mine.ts': `import { inherit, Madbot, NEIGHBOURS, Terminator } from '@robotwar/core';
        export class Mine extends inherit(Terminator, Madbot) {
          home = this.x;
          onStep() { for (const { dx, dy } of this.view.enemies.slice(0, 1)) this.stepOn(dx, dy); }
          onMove() { const { dx, dy } = this.view.free[this.step % this.view.free.length]; this.move(dx, dy); }
          onFire() {
            this.say([this.name, this.home, this.x, this.y, this.lives].join(' '));
            this.fire(NEIGHBOURS[this.step % 8].dx, NEIGHBOURS[this.step % 8].dy);
          }
        }`,
      'duel.txt': duel,
    });
    expect(python.said.length, python.stderr).toBeGreaterThan(3);
    expect(python.events).toEqual(script.events);
  });

  test('says what it prints, however its file was saved', async () => {
    const code = mine('print({"grüß": self.step})').replaceAll('\n', '\r\n');
    for (const content of [`\ufeff${code}`, Buffer.from(`\ufeff${code}`, 'utf16le')]) {
      expect((await run({ 'Mine.py': content })).said[0]).toBe("{'grüß': 1}");
    }
  });

  test('loses only the turn to a mistake', async () => {
    const mistakes = {
      '1 / 0': 'ZeroDivisionError: division by zero',
      'self.fire(4, 4)': 'fire(4, 4): out of range, as Mine fires at neighbours',
      'self.look(0, 0); self.look(0, 0)': 'look(0, 0): a turn allows one look',
      '[self.say(n) for n in range(10 ** 9)]': 'say() may be called 20 times a turn',
      'input()': 'EOFError: EOF when reading a line',
      'exit(1)': 'SystemExit: 1',
    };
    const lines = Object.keys(mistakes).map((code, turn) => `if self.step == ${turn + 1}: ${code}`);
    expect((await run({ 'Mine.py': mine(lines.join('\n        ')) })).faults).toEqual(
      Object.values(mistakes).map((message, turn) => `${message} (Mine.py:${turn + 5})`),
    );
  });

  test('is started again after a crash, and stopped after three', async () => {
    const { said, faults } = await run({
      'Mine.py': mine('os._exit(7) if self.step != 2 else print(2)'),
    });
    expect(said).toEqual(['2']);
    expect(faults).toEqual([
      ...Array(3).fill('its process ended with code 7'),
      expect.stringMatching(/^stopped/),
    ]);
  });

  test('is a fault when it is silent', async () => {
    const code = mine('while self.step == 2: pass\n        print(self.step)');
    const { said, faults } = await run({ 'Mine.py': code }, { ROBOTWAR_TIMEOUT: '2' });
    expect(faults).toEqual(['its process gave no answer in 2 s']);
    expect(said.join('')).toBe('13456');
  });

  test('is left out of a tournament if it cannot load', async () => {
    const cwd = folderWith({
      'a.py': mine('if'),
      'b.py': `import gone\n${mine('pass')}`,
      'c.py': mine('pass').replace('on_fire', 'onFire'),
      'd.py': `${mine('pass')}    weapon = Weapon(0, 1)`,
      'e.py': '',
    });
    const words = [
      'tournament',
      '.',
      'RoboCop',
      'Hunter',
      '--no-sandbox',
      '--rounds',
      '1',
      '--jobs',
      '1',
    ];
    expect((await runCommand(words, { cwd })).stderr.match(/^\w.py.* error: .*/gm)).toEqual([
      expect.stringMatching(/^a.py:5: error: SyntaxError/),
      expect.stringMatching(/^b.py:1: error: ModuleNotFoundError/),
      expect.stringMatching(/^c.py: .*Mine has no on_fire\(\)/),
      expect.stringMatching(/^d.py: .*weapon.shots must be/),
      expect.stringMatching(/^e.py: .*it has no robot/),
    ]);
  });

  test('gives the same odds on any number of workers, whatever its modules remember', async () => {
    const cwd = folderWith({
      'Mine.py': `import memory\n${mine('memory.n += 1; self.fire(self.random.choice([-1, 1]), memory.n % 3 - 1)')}`,
      'memory.py': 'n = 0',
      'duel.txt': 'M by N: 3 3\nsteps: 10\nMine A random\nMine B random\nMadbot C random',
    });
    const words = ['odds', 'duel.txt', '--robot', 'Mine.py', '--seed', '1', '--battles', '20'];
    const odds = async (jobs: string) =>
      (await runJson([...words, '--jobs', jobs], { cwd })).robots;
    expect(await odds('2')).toEqual(await odds('1'));
  });

  test.for(['SIGINT', 'SIGKILL'] as const)(
    'is not left behind in an endless loop, nor what it started, after %s',
    async (signal) => {
      const code = `import subprocess, sys, time
${mine(`other = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        open("draft", "w").write(f"{os.getpid()} {other.pid}"); os.rename("draft", "pids")
        for _ in range(6000): time.sleep(0.01)`)}`;
      const cwd = folderWith({ 'Mine.py': code, 'duel.txt': APART });
      const words = [PROGRAM, 'odds', 'duel.txt', '--robot', 'Mine.py', '--jobs', '1'];
      const env = { ...process.env, ROBOTWAR_TIMEOUT: '100' };
      const program = spawn(process.execPath, words, { cwd, env, stdio: 'ignore' });
      onTestFinished(() => void program.kill('SIGKILL'));
      await expect.poll(() => existsSync(join(cwd, 'pids')), { timeout: 40_000 }).toBe(true);
      const pids = readFileSync(join(cwd, 'pids'), 'utf8').split(' ').map(Number);
      expect(pids.map(isRunning)).toEqual([true, true]);
      program.kill(signal);
      await once(program, 'exit');
      await expect.poll(() => pids.map(isRunning), { timeout: 20_000 }).toEqual([false, false]);
    },
  );
});

test('a missing Python is named', () => {
  // A process of its own, since the program looks for Python only once.
  const { status, stderr } = robotwar(['run', 'duel.txt', '--robot', 'Mine.py'], {
    cwd: folderWith({ 'duel.txt': APART, 'Mine.py': '' }),
    env: { ROBOTWAR_PYTHON: './no-python' },
  });
  expect(stderr).toMatch(/^Mine.py: error: this file needs Python 3.8/);
  expect(status).toBe(2);
});

describe('a program that a .command file starts', () => {
  const answering = (
    reply: string,
    hello = '{"protocol":1,"robots":[{"name":"Mine","moves":true}]}',
  ) =>
    run({
      'Mine.command': `# any language\r\n"${process.execPath}" bot.cjs\r\n`,
      'bot.cjs': `console.log('${hello}');
        require('readline').createInterface(process.stdin).on('line', (line) => {
          const { type, x } = JSON.parse(line);
          if (type === 'turn') { ${reply} }
        });`,
    });

  test('plays by JSON lines', async () => {
    const move = JSON.stringify({ actions: [{ do: 'move', dx: 1, dy: 0 }] });
    const { said, faults } = await answering(`console.log('at', x); console.log('${move}');`);
    expect({ said: said.at(-1), faults }).toEqual({ said: 'at 6', faults: [] });
  });

  test.each([
    [`console.log('{"actions":[{"do":"fire","dx":1,"dy":0}]}')`, /not a ShootingRobot/],
    [`console.log('{"actions":[{"do":"fly"}]}')`, /"do" is look, stepOn/],
    [`console.log('{oops')`, /wrote a line that is not JSON: {oops/],
    [`process.stdout.write('x'.repeat(3e6))`, /wrote too much/],
    [`console.error('out of luck'); process.exit(3)`, /ended with code 3: out of luck/],
  ])('is at fault for %s', async (reply, message) => {
    const { status, faults } = await answering(reply);
    expect({ status, fault: faults[0] }).toEqual({
      status: 0,
      fault: expect.stringMatching(message),
    });
  });

  test('must greet first', async () => {
    expect((await answering('', '{}')).stderr).toMatch(
      /^Mine.command: .*must first write {"protocol": 1/,
    );
  });
});
