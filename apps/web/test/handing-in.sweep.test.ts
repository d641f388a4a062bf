import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { robotwarJson } from '../../cli/test/program.ts';
import { openFile, write } from './actions.ts';
import { button, region } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

const SLOW_ROBOT = `import { Hunter } from '@robotwar/core';
export class Mine extends Hunter { onMove() { for (let i = 0; i < 1e5; i++); } }`;

const SQUAD = `import { Hunter } from '@robotwar/core';
export class Mine extends Hunter {}`;

// It walks on only if its top-level variable has lasted from an earlier cave.
const COUNTING_AGENT = `import { Agent } from '@robotwar/wumpus';
let games = 0;
export class Mine extends Agent {
  initialize() { games++; }
  process() { return games > 2 ? 'forward' : 'climb'; }
}`;

describeInBrowser("a teacher's exercise", () => {
  test.each([
    ['mark', 'against: Madbot\nrounds: 20\nbudget: 1\nzero: 0\nfull: 1', SLOW_ROBOT, /budget/],
    ['mark', 'against: Spotter\nteam: 2\nrounds: 10\nzero: 0\nfull: 1', SQUAD, /Score: [1-9]/],
    [
      'wumpus mark',
      'rules: textbook\nworlds: 20\ntries: 2\nzero: -100\nfull: 100',
      COUNTING_AGENT,
      /Score: -1\.0/,
    ],
  ])(
    'gives a download the same mark in %s as in the page (%#)',
    async (verb, settings, code, news) => {
      const exercise = `title: Exercise 3.1\n${settings}\n[brief]\nWin.`;
      const page = await visit();
      await openFile(page, 'week.txt', exercise);
      await textOf(page.locator('h1')).toBe('Exercise 3.1');
      await write(page, code);
      await button(page, 'Check it').click();
      await textOf(region(page, 'Result')).toMatch(news);
      const shown = await region(page, 'Result').innerText();

      const cwd = folderWith({ 'week.txt': exercise });
      const saving = page.waitForEvent('download');
      await button(page, 'Download the code').click();
      const download = await saving;
      await download.saveAs(join(cwd, 'class/Ada', download.suggestedFilename()));
      const seed = await page.getByLabel('Seed').inputValue();
      const words = `${verb} class --out marks --exercise week.txt --seed ${seed}`;
      const { students } = robotwarJson(words.split(' '), { cwd });
      expect(students).toMatchObject([{ student: 'Ada', status: 'marked' }]);
      expect(shown).toContain(`its mark is ${students[0].mark} of 100`);
    },
  );

  test('with a mistake names its line, and cannot be checked', async () => {
    const page = await visit();
    for (const [text, message] of [
      ['title: A\nagainst: Huntr', /:2: error: there is no built-in type "Huntr"; did you mean/],
      ['title: B\nrules: uci\ngoal: 60 %', /:3: error: a score here is in points/],
      ['title: C\nagainst: Hunter\ngoal: 60', /:3: error: a score here is a share/],
    ] as const) {
      await openFile(page, 'week.txt', text);
      await textOf(region(page, 'Result')).toMatch(message);
      expect(await button(page, 'Check it').isDisabled()).toBe(true);
    }
  });
});
