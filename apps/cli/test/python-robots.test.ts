import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needPython } from '../../../test/needs.ts';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { PROGRAM, robotwar } from './program.ts';
import { APART, runBattle as run } from './robot-battle.ts';

/** A file whose robot runs this code each turn, on line 5. */
const mine = (code: string) => `import os
from robotwar import *
class Mine(SeeingRobot, MovingRobot, ShootingRobot):
    def on_look(self):
        ${code}
    def on_move(self): pass
    def on_fire(self): pass
`;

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

  test('of the 2025 edition is refereed as any other', async () => {
    const { faults, said } = await run({
      'Mine.py': `from robotwar import *
class Mine(GenericRobot):
    def on_think(self):
        if self.step == 1: self.hide(); print(self.x)
        if self.step == 2: self.shells -= 1
        if self.step == 3: self.look(0, 0); self.on_look()
        if self.step == 4: self.fire(1, 0); print(self.shells)
        if self.step == 5:
            try: self.look(2, 0)
            except: self.look(0, 0)`,
    });
    expect(faults).toEqual([
      expect.stringMatching(/^hide\(\): it has no hides left.*\(Mine.py:4\)$/),
      expect.stringMatching(/^AttributeError.*\(Mine.py:5\)$/),
      'look(0, 0): a turn allows one look (Mine.py:6)',
      'look(2, 0): a look reaches 1 cell (Mine.py:9)',
    ]);
    expect(said).toEqual(['9']);
  });

  test.each([
    ['(MovingUpgrade): hides = 11', 'Mine.hides must be a whole number from 0 to 10'],
    ['(MovingUpgrade): shells = 11', 'Mine sets shells, but a moving upgrade changes only'],
    ['(HideBot):\n  def on_move(self): pass', 'put on_move() in a class that extends GenericRobot'],
    ['(GenericRobot): starts_with = HideBot', 'Mine.starts_with must be a list of upgrades'],
    ['(GenericRobot): starts_with = [HideBot, JumpBot]', 'a robot holds one moving upgrade'],
    ['(GenericRobot):\n  def onThink(self): pass', 'onThink, which in Python is spelt on_think'],
  ])('is refused as class Mine%s', async (rest, message) => {
    const { status, stderr } = await run({
      'Mine.py': `from robotwar import *\nclass Mine${rest}`,
    });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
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
    const { said, faults } = await run({ 'Mine.py': code }, { env: { ROBOTWAR_TIMEOUT: '2' } });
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
    expect(
      (await runCommand(words, { cwd })).stderr.match(/^\w.py(.* error| is not admitted): .*/gm),
    ).toEqual([
      expect.stringMatching(/^a.py:5: error: SyntaxError/),
      expect.stringMatching(/^b.py:1: error: ModuleNotFoundError/),
      expect.stringMatching(/^c.py: .*Mine has no on_fire\(\)/),
      expect.stringMatching(/^d.py: .*weapon.shots must be/),
      expect.stringMatching(/^e.py is not admitted: it has no robot/),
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
          if (type !== 'start') { ${reply} }
        });`,
    });

  test('plays by JSON lines', async () => {
    const move = JSON.stringify({ actions: [{ do: 'move', dx: 1, dy: 0 }] });
    const { said, faults } = await answering(`console.log('at', x); console.log('${move}');`);
    expect({ said: said.at(-1), faults }).toEqual({ said: 'at 6', faults: [] });
  });

  test('of the first edition gets these very lines', async () => {
    const { said } = await answering(
      `console.log('', line.slice(0, 73));
      console.log(type === 'turn' ? '{"actions":[{"do":"look","dx":0,"dy":0}]}' : '{}');`,
      '{"protocol":1,"robots":[{"name":"Mine","looks":true}]}',
    );
    expect(said.slice(0, 2)).toEqual([
      '{"type":"turn","step":1,"x":1,"y":1,"lives":3,"kills":0}',
      '{"type":"view","cells":[{"dx":-1,"dy":-1,"inField":true,"enemy":false},{"',
    ]);
  });

  test('may start with a built-in upgrade, and wait for an outcome', async () => {
    const { said, faults } = await answering(
      `if (type === 'turn') console.log('{"actions":[{"do":"fire","dx":1,"dy":0}],"wait":true}');
      else console.log(type, JSON.parse(line).shells, '\\n{}');`,
      '{"protocol":1,"robots":[{"name":"Mine","thinks":true,"weapon":{"shots":1,"range":"neighbours"},"startsWith":["ThirtyShotBot"]}]}',
    );
    expect({ said: said[0], faults }).toEqual({ said: 'state 29', faults: [] });
  });

  test('is started again for each battle if it plays only one', async () => {
    const cwd = folderWith({
      'duel.txt': APART,
      'Mine.command': `"${process.execPath}" bot.cjs`,
      'bot.cjs': `require('fs').appendFileSync('starts', '+');
        console.log('{"protocol":1,"oneBattle":true,"robots":[{"name":"Mine","moves":true}]}');
        require('readline').createInterface(process.stdin)
          .on('line', (line) => line.includes('"turn"') && console.log('{}'));`,
    });
    const words = ['odds', 'duel.txt', '--robot', 'Mine.command', '--jobs', '1', '--battles'];
    const startsFor = async (battles: string) => {
      writeFileSync(join(cwd, 'starts'), '');
      await runJson([...words, battles], { cwd });
      return readFileSync(join(cwd, 'starts')).length;
    };
    expect((await startsFor('4')) - (await startsFor('2'))).toBe(2);
  });

  test.each([
    [`console.log('{"wait":true}')`, /waited without an action/],
    [`console.log('{"actions":[{"do":"say"}],"wait":true}')`, /20 times a turn/],
    [`console.log('{"actions":[{"do":"look"}]}')`, /not a SeeingRobot|two whole numbers/],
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
