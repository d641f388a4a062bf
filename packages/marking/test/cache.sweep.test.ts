import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdContest } from '@robotwar/marking/internal/contest';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { needPython } from '../../../test/needs.ts';
import { IDLER, markerIn, QUICK } from './classes.ts';

test('a change in the data of a program that is an opponent or a baseline is noticed', async (context) => {
  needPython(context);
  const folder = folderWith({
    'class/ann.ts': IDLER,
    'rival/data/shoots.txt': '',
    'rival/Rival.py': `import os
from robotwar import RoboCop
class Rival(RoboCop):
    def on_fire(self):
        if open(os.path.join(os.path.dirname(__file__), "data/shoots.txt")).read():
            super().on_fire()
`,
  });
  const mark = markerIn(folder);
  const rival = join(folder, 'rival/Rival.py');
  const asOpponent = { against: [rival], rounds: 2 };
  const asBaseline = { against: ['RoboCop'], rounds: 5, zero: rival, full: '1' };
  const [first, scale] = [await mark(asOpponent), await mark(asBaseline)];
  expect(await mark(asOpponent)).toEqual({ ...first, kept: scale.kept });
  writeFileSync(join(folder, 'rival/data/shoots.txt'), 'yes');
  expect((await mark(asOpponent)).students[0]!.score).toBeLessThan(first.students[0]!.score!);
  expect({ ...(await mark(asBaseline)), kept: scale.kept }).not.toEqual(scale);
});

test('a league places a program again when its data has changed', async (context) => {
  needPython(context);
  const folder = folderWith({
    'class/ann/Mine.py': 'from robotwar import RoboCop\nclass Mine(RoboCop): pass',
    'class/ann/table.txt': '1',
    'class/bob.ts': IDLER,
    'arena.txt': 'M by N: 7 6\nsteps: 10',
  });
  const week = () =>
    holdContest(join(folder, 'class'), {
      ...{ ...QUICK, rounds: 1, against: ['RoboCop'], allowPrograms: true },
      ...{ arena: join(folder, 'arena.txt'), out: join(folder, 'league') },
      ...{ signal: new AbortController().signal, onProgress() {} },
    });
  const { games } = await week();
  writeFileSync(join(folder, 'class/ann/table.txt'), '2');
  // Ann is in two of the three pairings.
  expect(await week()).toMatchObject({ games, played: (2 * games) / 3 });
});
