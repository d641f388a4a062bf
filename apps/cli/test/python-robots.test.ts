import { needPython } from '../../../test/needs.ts';
import { beforeEach, describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { robotwar } from './program.ts';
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
      'input()': 'it waits for the keyboard, and nobody types here',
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
      expect.stringMatching(/^e.py is not admitted: it holds no robot/),
      expect.stringMatching(/^a.py:5: error: SyntaxError/),
      expect.stringMatching(/^b.py:1: error: ModuleNotFoundError/),
      expect.stringMatching(/^c.py: .*Mine has no on_fire\(\)/),
      expect.stringMatching(/^d.py: .*weapon.shots must be/),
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
