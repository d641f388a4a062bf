import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { PROGRAM } from './program.ts';

const ODDS = ['odds', 'example:demo', '--seed', '3', '--battles', '501'];
const TOURNAMENT = ['tournament', 'Hunter', 'RoboCop', 'Stalker', '--seed', '3', '--rounds', '25'];

describe('shards', () => {
  it.for([ODDS, TOURNAMENT])(
    'played by GNU parallel merge to the whole %s',
    async (words, { skip }) => {
      const hasParallel = /GNU parallel/.test(`${spawnSync('parallel', ['--version']).stdout}`);
      skip(
        !hasParallel && !process.env.ROBOTWAR_NO_SKIP,
        'needs GNU parallel: apt-get install parallel',
      );
      const cwd = folderWith();
      const shard = [
        process.execPath,
        PROGRAM,
        ...words,
        '--jobs',
        '1',
        '--shard',
        '{}/3',
        '--out',
        'part{}.json',
      ];
      expect(
        spawnSync('parallel', ['--quote', ...shard, ':::', '1', '2', '3'], { cwd }).status,
      ).toBe(0);
      expect(
        await runCommand(['merge', 'part3.json', 'part1.json', 'part2.json'], { cwd }),
      ).toEqual(await runCommand(words));
    },
  );
});
