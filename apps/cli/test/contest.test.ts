import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runJson } from './in-process.ts';
import { siteIn } from './contest-setup.ts';

test('agents play the same worlds, and a hidden one is not on the site', async () => {
  const agent = (action: string) =>
    `import { Agent } from '@robotwar/wumpus';\nexport class Mine extends Agent { process() { return '${action}'; } }`;
  const cwd = folderWith({
    'class/ann.ts': agent('climb'),
    'class/bob.ts': agent('forward'),
    'hidden/a.txt': '9 5\n2 2\n1 0\n0\n',
    'hidden/b.txt': '9 6\n3 3\n2 0\n0\n',
  });
  const words = [
    'wumpus',
    'contest',
    'class',
    '--out',
    'league',
    '--worlds-from',
    'hidden',
    '--rules',
    'uci',
  ];
  const result = await runJson(words, { cwd });
  expect(result).toMatchObject({
    ...{ games: 4, played: 4 },
    standings: [
      { student: 'ann', score: -1, rank: 1 },
      { student: 'bob', rank: 2 },
    ],
  });
  const site = siteIn(join(cwd, 'league'));
  expect(site).toMatch(/"width":[4-7]/);
  expect(site).not.toContain('"width":9');
  expect(site).not.toContain(String(result.seed));
  expect(await runJson(words, { cwd })).toEqual({ ...result, played: 0 });
});
