import { join } from 'node:path';
import { markClass, writeMarks } from '@robotwar/marking';
import { holdContest } from '@robotwar/marking/internal/contest';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { classOf, HUNTER, IDLER, PLAIN, QUICK } from './classes.ts';
import { heirOf } from './downloads.ts';

test('remarks on an arena or on worlds are handed over, and not printed', async () => {
  const printed = vi.spyOn(console, 'error');
  onTestFinished(() => printed.mockRestore());
  const folder = folderWith({
    'class/ann.pdf': '',
    'arena.txt': 'M by N: 7 6\nsteps: 9\nrobots: 3\nRoboCop A 1 1\nRoboCop B 2 2\nRoboCop C 3 3',
    'worlds/good.txt': '4 4\n2 2\n1 0\n0\n',
    'worlds/bad.txt': '4 4\n',
  });
  const [download, onWarning] = [join(folder, 'class'), vi.fn()];
  await markClass(download, { ...QUICK, arena: join(folder, 'arena.txt'), onWarning });
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('more than 2 robots')]]);
  const agents = markClass(download, { game: 'wumpus', worldsFrom: join(folder, 'worlds') });
  await expect(agents).rejects.toThrow(/1 of 2 world files cannot be used\n.*bad.txt/);
  expect(printed).not.toHaveBeenCalled();
});

test.each([
  [{ seed: 0.5 }, 'seed'],
  [{ entry: 'Mine.*' }, 'entry is a list'],
  [{ outOf: '20' }, 'outOf'],
  [{ jobs: 0 }, 'jobs is a whole number'],
])('the options %j are refused', async (options, message) => {
  await expect(markClass('class', { ...QUICK, ...options })).rejects.toThrow(message);
});

test('marking into a folder again names the marks that have changed', async () => {
  const download = classOf({ ann: { 'A.ts': HUNTER }, bob: { 'B.ts': 'class {' } });
  const notesWith = async (options) =>
    writeMarks(await markClass(download, { ...QUICK, ...PLAIN, ...options }), `${download}-marks`);
  expect(await notesWith({})).toEqual([]);
  expect(await notesWith({ outOf: 20 })).toEqual([]);
  expect(await notesWith({ forbid: ['Hunter'] })).toEqual([
    expect.stringMatching(
      /^1 mark has changed .*: ann \([\d.]+ to 0\)\. That run had other settings/,
    ),
  ]);
});

test('a class that is marked with the wrong command is told so', async () => {
  const download = classOf({ ann: { 'A.ts': HUNTER }, bob: { 'B.ts': IDLER } });
  const { notes } = await markClass(download, { game: 'wumpus', worlds: 2, jobs: 1 });
  expect(notes[0]).toMatch(/^2 of 2 hand-ins could not be played as agents. Check the command/);
});

test('a failure gives no result to those who are still playing', async () => {
  const endless = heirOf('RoboCop', 'onLook() { for (let i = 0; i < 1e6; i++); }');
  const download = classOf({
    ann: { 'A.ts': HUNTER },
    bob: { 'B.ts': endless },
    cy: { 'C.ts': IDLER },
  });
  const onProgress = vi.fn(() => {
    throw new Error('the disk is full');
  });
  const options = { ...QUICK, ...PLAIN, rounds: 50, budget: 1000, jobs: 2, onProgress };
  await expect(markClass(download, options)).rejects.toThrow('the disk is full');
  expect(onProgress).toHaveBeenCalledOnce();
});

test('a contest of agents gives no marks, and so needs no scale and doubts no 0', async () => {
  const climber = `import { Agent } from '@robotwar/wumpus';
export class Mine extends Agent { process() { return 'climb'; } }`;
  const folder = folderWith({
    'class/ann/Mine.ts': climber,
    'class/ann/old.zip': 'PK',
    // The gold is in a pit, so nobody scores above 0.
    'worlds/a.txt': '4 4\n2 2\n3 3\n1\n3 3\n',
  });
  const { standings } = await holdContest(join(folder, 'class'), {
    ...{ game: 'wumpus', rules: 'uci', seed: 1, jobs: 1, worldsFrom: join(folder, 'worlds') },
    ...{ out: join(folder, 'league'), signal: new AbortController().signal, onProgress() {} },
  });
  expect(standings).toMatchObject([{ student: 'ann', score: -1 }]);
});
