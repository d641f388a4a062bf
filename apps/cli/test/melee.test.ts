import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GenericRobot, HideBot, playMelee, RoboCop } from '@robotwar/core';
import { needPython } from '../../../test/needs.ts';
import { describe, expect, it } from 'vitest';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

const QUICK = ['--seed', '1', '--rounds', '3', '--jobs', '1'];
const again = (command: string) => command.split(' ').slice(1);

describe('tournament --melee', () => {
  it('gives the standings of the library, from workers and from shards, and as CSV', async () => {
    const cwd = folderWith({});
    const words = 'tournament RoboCop HideBot GenericRobot --melee 4 --seed 1 --rounds 5'.split(
      ' ',
    );
    const report = await runJson([...words, '--jobs', '2']);
    expect(report).toMatchObject({
      ...playMelee({ RoboCop, HideBot, GenericRobot }, { seed: 1, rounds: 5, size: 4 }),
      games: 60,
    });
    for (const shard of [1, 2]) {
      await runJson([...words, '--jobs', '1', '--shard', `${shard}/2`, '--out', `${shard}`], {
        cwd,
      });
    }
    expect(await runJson(['merge', '2', '1', '--csv', 'out.csv'], { cwd })).toEqual(report);
    const [{ name, score, low, high }] = report.standings;
    expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toContain(
      `name,games,score,low,high,faults,chassis,path\r\n${name},60,${score},${low},${high},0,`,
    );
  });

  it('plays copies of a sandboxed upgrade, and names a lost game that is lost again', async () => {
    const cwd = folderWith({ 'a.ts': heirOf('MovingUpgrade', 'dodge = 30;') });
    const report = await runJson(['tournament', 'a.ts', 'GenericRobot', '--melee', '5', ...QUICK], {
      cwd,
    });
    const builtIn = await runJson([
      'tournament',
      'DodgeBot',
      'GenericRobot',
      '--melee',
      '5',
      ...QUICK,
    ]);
    expect(report.comparison).toEqual({
      ...builtIn.comparison,
      name: 'Mine',
      chassisNote: 'The chassis are unequal: Mine has a better dodge (30 % against 0 %).',
    });
    const { robots } = await runJson(again(report.lostGame.command), { cwd });
    expect(robots).toHaveLength(5);
    expect(robots.find(({ rank }) => rank === 1).name).toMatch(/^GenericRobot/);
  });

  it('starts a process for each copy of a program', async (context) => {
    needPython(context);
    const cwd = folderWith({
      'a.py': 'from robotwar import *\nclass Mine(MovingRobot):\n    def on_move(self): pass\n',
      'arena.txt': 'M by N: 4 4\nsteps: 3',
    });
    const words = ['tournament', 'a.py', '--melee', '3', '--arena', 'arena.txt', ...QUICK];
    expect((await runJson(words, { cwd })).standings).toMatchObject([{ games: 9, faults: 0 }]);
  });
});

describe('a file of limits', () => {
  it.each([[[]], [['--melee', '3']]])(
    'admits, and holds in play and in the repeat: %j',
    async (more) => {
      const cwd = folderWith({ 'limits.txt': 'like: RoboCop\nreach: 2\n' });
      const words = ['tournament', 'Hunter', 'RoboCop', 'RoboTank', '--chassis', 'limits.txt'];
      const { stdout } = await runCommand([...words, ...more, ...QUICK], { cwd });
      expect(stdout).toMatch(
        /A look reaches 2 cells[^]*Left out: RoboTank: .*than limits\.txt allows/,
      );
      const [, command] = /Hunter lost [\d,]+ turns to errors.*\n {2}(.*)/.exec(stdout)!;
      expect((await runCommand(again(command!))).stderr).toContain('a look reaches 2 cells');
    },
  );
});

it.each([
  ['--melee 1', 'from 2 to 50'],
  ['--melee 5 --arena tiny.txt', 'this melee needs 5 cells'],
  ['--chassis bad.txt', 'bad.txt:2:8: error: shots is a whole number'],
  ['--chassis missing.txt', 'missing.txt: error: cannot read it'],
  ['--chassis a.ts', "not a robot's code"],
  ['--chassis limits.txt --csv limits.txt', 'would overwrite the input'],
])('tournament refuses %s', async (words, message) => {
  const cwd = folderWith({
    'tiny.txt': 'M by N: 2 2\nsteps: 5',
    'bad.txt': 'reach: 2\nshots: many',
    'limits.txt': 'reach: 2',
  });
  expect(
    await runCommand(['tournament', 'Hunter', 'RoboCop', ...words.split(' ')], { cwd }),
  ).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
