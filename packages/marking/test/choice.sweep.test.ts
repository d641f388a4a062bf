import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { HUNTER, IDLER, markRows, PLAIN, SCRIPT } from './classes.ts';
import { zipOf } from './downloads.ts';

test('comments, clutter, weaker files, names and order never lower a score', async () => {
  const stem = fc.stringMatching(
    /^(old\/|src\/|test\/|demo\/)?(final|draft|backup|copy|v\d|Zz|a)$/,
  );
  const comment = fc.constantFrom('', 'virtual', 'input(', 'this class is my entry', 'starter');
  const other = fc.constantFrom(
    ['.ts', IDLER],
    ['.js', SCRIPT],
    ['.ts', 'export const helper = 1;'],
    ['.ts', 'not code at all ('],
    ['.pdf', '%PDF'],
    ['.zip', zipOf({ 'Mine.ts': IDLER })],
  );
  const handIn = fc
    .uniqueArray(fc.tuple(stem, comment, other), {
      minLength: 2,
      maxLength: 4,
      selector: ([name]) => name,
    })
    .chain(([best, ...rest]) => {
      const files = rest.map(([name, , [ending, content]]) => [name + ending, content]);
      const all = [[`${best![0]}.ts`, `// ${best![1]}\n${HUNTER}`], ...files];
      return fc.shuffledSubarray(all, { minLength: all.length });
    });
  // One class holds all the cases, which spares each the start of a worker.
  const cases = fc.sample(handIn, { numRuns: 20, seed: 1 });
  const zips = cases.map((files, at) => [`s${at}.zip`, zipOf(Object.fromEntries(files))]);
  const download = folderWith({ 'alone.ts': HUNTER, ...Object.fromEntries(zips) });
  const { alone, ...rows } = await markRows(download, PLAIN);
  expect(Object.values(rows).map(({ score }) => score)).toEqual(cases.map(() => alone!.score));
});
