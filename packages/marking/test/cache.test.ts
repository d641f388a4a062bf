import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { HUNTER, IDLER, markerIn } from './classes.ts';
import { heirOf, zipOf } from './downloads.ts';

test('a change in a file that an opponent imports is noticed', async () => {
  const folder = folderWith({
    'class/ann.ts': heirOf('RoboCop'),
    'Rival.ts': "import { Idler } from './base.ts';\nexport class Rival extends Idler {}",
    'base.ts': IDLER,
  });
  const mark = markerIn(folder);
  const against = [join(folder, 'Rival.ts')];
  const before = await mark({ against });
  expect(await mark({ against })).toEqual(before);
  writeFileSync(join(folder, 'base.ts'), heirOf('Hunter', '', 'Idler'));
  expect((await mark({ against })).students[0]!.score).toBeLessThan(before.students[0]!.score!);
});

test('two baselines with one base name are kept apart', async () => {
  const folder = folderWith({ 'class/ann.ts': HUNTER, 'low/Bot.ts': IDLER, 'high/Bot.ts': HUNTER });
  const [zero, full] = ['low', 'high'].map((name) => join(folder, name, 'Bot.ts'));
  const mark = markerIn(folder);
  const first = await mark({ zero, full });
  expect(first.students[0]!.mark).toBe(100);
  expect(await mark({ zero, full })).toEqual(first);
  await expect(mark({ zero: full, full: zero })).rejects.toThrow('must be above');
});

test('the order of files in an archive does not matter, and the budget does', async () => {
  const folder = folderWith({ 'class/ann.zip': zipOf({ 'A.ts': HUNTER, 'b.ts': '' }) });
  const mark = markerIn(folder);
  const first = await mark({});
  writeFileSync(join(folder, 'class/ann.zip'), zipOf({ 'b.ts': '', 'A.ts': HUNTER }));
  expect(await mark({})).toEqual(first);
  expect((await mark({ budget: 99 })).kept).toBe(first.kept + 1);
});

test('a signal stops the work, and progress is reported', async () => {
  const folder = folderWith({ 'class/ann.ts': HUNTER, 'class/bob.ts': IDLER });
  const stop = new AbortController();
  const progress: unknown[] = [];
  const onProgress = (each: unknown) => {
    progress.push(each);
    stop.abort(new Error('enough'));
  };
  await expect(markerIn(folder)({ signal: stop.signal, onProgress })).rejects.toThrow('enough');
  expect(progress).toEqual([{ done: 1, total: 2 }]);
});
