import { expect, test } from 'vitest';
import { runBattle } from './robot-battle.ts';

const file = (...names: string[]) =>
  `import { Madbot } from '@robotwar/core';\n${names
    .map(
      (name) => `export class ${name} extends Madbot { onFire() { this.say('${names.join()}'); } }`,
    )
    .join('\n')}`;

const FILES = {
  'a.ts': file('Mine', 'Yours', 'Third'),
  'b.ts': file('Yours'),
  'duel.txt': 'M by N: 20 20\nsteps: 1\nMine A 1 1\nYours B 18 18\n',
};

const choosing = (files: string, ...flags: string[]) =>
  runBattle(FILES, { words: [...files.split(' ').flatMap((each) => ['--robot', each]), ...flags] });

test.each([[[]], [['--sandbox']]])('--robot FILE:CLASS takes that type alone %j', async (flags) => {
  expect((await choosing('a.ts:Mine b.ts', ...flags)).said).toEqual(['Mine,Yours,Third', 'Yours']);
});

test.each(['a.ts:Mine ./a.ts:Yours', 'a.ts:Mine a.ts'])('%s loads the file once', async (files) => {
  expect((await choosing(files)).said).toEqual(['Mine,Yours,Third', 'Mine,Yours,Third']);
});

test.each([
  ['a.ts:Min', /a.ts: error: it exports no robot Min\b[^]*Mine, Yours and Third/],
  ['a.ts b.ts', /b.ts: error: a.ts also exports Yours[^]*FILE:CLASS/],
])('%s is refused', async (files, message) => {
  expect(await choosing(files)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
