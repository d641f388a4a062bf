import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';

const QUICK = ['--seed', '1', '--rounds', '10'];

describe('tournament', () => {
  it('tells two versions of one class apart, and names a lost game that is lost again', async () => {
    const cwd = folderWith({
      'v1.ts': heirOf('RoboCop'),
      'v2.ts': heirOf('Hunter'),
      'arena.txt': 'M by N: 7 5\nsteps: 300',
    });
    const words = [
      'tournament',
      'v1.ts',
      'v2.ts',
      '--arena',
      'arena.txt',
      '--lives',
      '2',
      ...QUICK,
    ];
    const report = await runJson(words, { cwd });
    expect(report.standings.map(({ name }: { name: string }) => name)).toEqual([
      'Mine (v2.ts)',
      'Mine (v1.ts)',
    ]);
    expect((await runJson([...words, '--no-sandbox'], { cwd })).standings).toEqual(
      report.standings,
    );
    const again = await runJson(report.lostGame.command.split(' ').slice(1), { cwd });
    expect([report.lostGame.loser, again.winner]).toEqual(['Mine (v1.ts)', 'Mine (v2.ts)']);
  });

  it.skipIf(process.platform === 'win32')(
    'accounts for all that lies in a folder, once',
    async () => {
      const long = `class/${'a very long name '.repeat(7)}_1_assignsubmission_file_/Mine.ts`;
      const many = Array.from({ length: 200 }, (_, n) => `export class R${n} extends Mine {}`).join(
        '\n',
      );
      const cwd = folderWith({
        [long]: `import './util.ts';${heirOf('RoboCop')}`,
        [long.replace('Mine', 'util')]: '',
        'class/a/b/c/d/e/f/Mine.ts': heirOf('Hunter'),
        'class/many.ts': heirOf('RoboCop') + many,
        'class/essay/report.pdf': '',
        'class/packed.zip': '',
        'class/Mine.rb': '',
        'secret.ts': 'the secret (',
      });
      symlinkSync('a', join(cwd, 'class/again'));
      symlinkSync('../secret.ts', join(cwd, 'class/out.ts'));
      execFileSync('mkfifo', [join(cwd, 'class/pipe.ts')]);
      const { stdout, stderr } = await runCommand(
        ['tournament', 'class', long, './class', '--json', ...QUICK],
        { cwd },
      );
      const { standings, leftOut } = JSON.parse(stdout);
      expect(standings).toMatchObject([
        { path: 'class/a/b/c/d/e/f/Mine.ts' },
        { name: `Mine (${long})`, path: long },
      ]);
      expect(leftOut.map(({ entrant }: { entrant: string }) => entrant.slice(6)).sort()).toEqual(
        'Mine.rb again essay many.ts out.ts packed.zip pipe.ts'.split(' '),
      );
      expect(stderr).not.toContain('the secret');
    },
  );

  it('refuses too many entrants before it plays', async () => {
    const cwd = folderWith(
      Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`${n}.ts`, heirOf('RoboCop')])),
    );
    expect((await runCommand(['tournament', '.'], { cwd })).stderr).toMatch(
      /^error: .*this one has 201/,
    );
  });
});

describe('a plan of games', () => {
  const play = async (words: string, cwd?: string) =>
    JSON.parse(
      (await runCommand(['tournament', ...words.split(' '), '--seed', '1', '--json'], { cwd }))
        .stdout,
    );

  it('--until-decided stops at one point on any number of threads, or at the most', async () => {
    const one = await play('RoboCop Madbot --until-decided --jobs 1');
    expect(one.comparison.verdict).toBe('better');
    expect(one.standings[0].games).toBeLessThan(200);
    expect(await play('RoboCop Madbot --until-decided --jobs 3')).toEqual(one);
    expect(await play('RoboCop RoboCop --until-decided --rounds 15')).toMatchObject({
      comparison: { verdict: 'too-close' },
      standings: [{ games: 30 }, { games: 30 }],
    });
  });
});
