import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hunter, playTournament, RoboCop, Stalker } from '@robotwar/core';
import { describe, expect, it } from 'vitest';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

const QUICK = ['--seed', '1', '--rounds', '10'];

describe('tournament', () => {
  it('gives the standings of the library, with any number of workers', async () => {
    const words = ['tournament', 'Hunter', 'robocop', 'Stalker', ...QUICK];
    const report = await runJson([...words, '--jobs', '1']);
    expect(report.standings).toMatchObject(
      playTournament({ Hunter, RoboCop, Stalker }, { seed: 1, rounds: 10 }).standings,
    );
    expect(await runJson([...words, '--jobs', '3'])).toEqual(report);
  });

  it.each([
    ['Hunter', 'Hunter is better than RoboCop'],
    ['Madbot', 'Madbot is worse than RoboCop'],
    ['RoboCop', 'Too close to tell: against RoboCop #2, RoboCop scored 50.0%'],
  ])('of %s and RoboCop ends with a verdict', async (name, verdict) => {
    const { stdout } = await runCommand(['tournament', name, 'RoboCop', '--seed', '1']);
    expect(stdout.trimEnd().split('\n').at(-1)).toContain(verdict);
    expect(stdout).toContain('looks, moves, 3 shots within 10');
  });

  it('notes unequal chassis beside the verdict, also from shards that hold no note', async () => {
    const { stdout } = await runCommand(['tournament', 'HideBot', 'GenericRobot', ...QUICK]);
    expect(stdout).toMatch(
      /scored .* The chassis are unequal: HideBot has more hides \(3 against 0\)\.\n$/,
    );
    const cwd = join(import.meta.dirname, 'fixtures/v1');
    const merged = await runJson(['merge', 'tournament-1.json', 'tournament-2.json'], { cwd });
    expect(merged.comparison.chassisNote).toMatch(/^The chassis differ: .*then TerminatorRoboCop/);
  });

  it("plays a class's folder, less what does not load or is too strong", async () => {
    const cwd = folderWith({
      'class/broken.ts': 'export class {',
      'class/ann/fair.ts': heirOf('RoboCop', '', 'Fair'),
      'class/greedy.ts': heirOf('RoboCop', 'static weapon = { shots: 4, range: 10 };', 'Greedy'),
      'class/sly.ts': heirOf('RoboCop', "static upgrade = 'UltimateRobot';", 'Sly'),
      'class/two.js': `${heirOf('Hunter', '', 'One')}export class Two extends Hunter { static upgrade = 'Three'; }\nexport class Three extends Hunter {}`,
      'class/unsafe.command': 'echo ran > ran.txt',
      'class/notes.txt': 'not a robot',
    });
    const { status, stdout, stderr } = await runCommand(
      ['tournament', 'class', '--chassis', 'RoboCop', '--json', ...QUICK],
      { cwd },
    );
    expect(status, stderr).toBe(0);
    const { standings, leftOut } = JSON.parse(stdout);
    expect(standings.map(({ name }: { name: string }) => name).sort()).toEqual([
      'Fair',
      'One',
      'Two',
    ]);
    expect(leftOut).toHaveLength(4);
    expect(existsSync(join(cwd, 'class/ran.txt'))).toBe(false);
    expect(stderr).toMatch(
      /broken\.ts:1[^]*greedy\.ts is not admitted: .*4 shots[^]*sly\.ts is not admitted: after 1 upgrade/,
    );
  });

  it('enters the upgrades of a file, less those that a robot of it holds', async () => {
    const cwd = folderWith({
      'a.ts': `import { GenericRobot, MovingUpgrade } from '@robotwar/core';
        export class Held extends MovingUpgrade { jumps = 1; }
        export class Spare extends MovingUpgrade { hides = 1; }
        export class Mine extends GenericRobot { static startsWith = [Held]; }`,
    });
    const { standings } = await runJson(['tournament', 'a.ts', '--rounds', '1'], { cwd });
    expect(standings.map(({ name }: { name: string }) => name).sort()).toEqual(['Mine', 'Spare']);
  });

  it('names a game that shows why an entrant faults', async () => {
    const cwd = folderWith({ 'a.ts': heirOf('RoboCop', 'lives = 9;') });
    const { stdout } = await runCommand(['tournament', 'a.ts', 'Hunter', ...QUICK], { cwd });
    const [, command] = /Mine lost [\d,]+ turns to errors.*\n {2}robotwar (.*)/.exec(stdout)!;
    expect((await runCommand(command!.split(' '), { cwd })).stdout).toContain(
      'the field lives hides',
    );
  });

  it('writes CSV in which names stay text', async () => {
    const cwd = folderWith({
      'a.js': `${heirOf('RoboCop').replace('export ', '')}module.exports['=1+1,"x"'] = Mine;`,
    });
    expect(
      (await runCommand(['tournament', 'a.js', 'Hunter', '--csv', 'out.csv', ...QUICK], { cwd }))
        .status,
    ).toBe(0);
    const [header, first, second] = readFileSync(join(cwd, 'out.csv'), 'utf8').split('\r\n');
    expect(header).toBe(
      'name,games,wins,draws,losses,score,elo,eloLow,eloHigh,faults,chassis,path',
    );
    expect(first).toMatch(/^Hunter,20,.*,"looks, moves, 3 shots within 10",$/);
    expect(second).toMatch(/^"'=1\+1,""x""",20,/);
  });

  it.each([
    ['Huntr RoboCop', 'did you mean Hunter?'],
    ['Hunter', 'takes 2 to 200 entrants'],
    ['Hunter missing.ts', 'missing.ts: error'],
    ['Hunter a.ts --csv a.ts', 'would overwrite the input'],
    ['Hunter RoboCop --arena tiny.txt', 'a duel needs two cells'],
  ])('refuses %s', async (words, message) => {
    const cwd = folderWith({ 'a.ts': heirOf('RoboCop'), 'tiny.txt': 'M by N: 1 1\nsteps: 5' });
    expect(await runCommand(['tournament', ...words.split(' ')], { cwd })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('a plan of games', () => {
  const play = async (words: string, cwd?: string) =>
    JSON.parse(
      (await runCommand(['tournament', ...words.split(' '), '--seed', '1', '--json'], { cwd }))
        .stdout,
    );

  it('--against gives every entrant the same games, and ranks the entrants alone', async () => {
    const cwd = folderWith({
      'A.ts': heirOf('RoboCop', '', 'A'),
      'B.ts': heirOf('RoboCop', '', 'B'),
    });
    const { standings, against } = await play(
      'A.ts Hunter B.ts --against Madbot --against RoboCop --rounds 5',
      cwd,
    );
    expect(standings).toMatchObject([
      { name: 'Hunter', games: 20 },
      { games: 20 },
      { games: 20, score: standings[1].score },
    ]);
    expect(against).toMatchObject([{ name: 'Madbot' }, { name: 'RoboCop' }]);
    for (const { scores } of against) expect(scores[1]).toBe(scores[2]);
  });
});
