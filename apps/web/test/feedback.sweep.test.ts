import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { robotwarJson } from '../../cli/test/program.ts';
import { press } from './actions.ts';
import { status } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

const SAID = '</script><!--<script>\u202e é';
const ROBOT = `import { RoboCop } from '@robotwar/core';
export class Mine extends RoboCop {
  onFire() { throw new Error(${JSON.stringify(SAID)}); }
}`;
const AGENT = `import { Agent } from '@robotwar/wumpus';
export class Mine extends Agent {
  moves = 0;
  process() { return ++this.moves < 5 ? 'left' : 'up'; }
}`;

/** Marks one student, and opens their page from disk, away from its folder. */
async function feedbackOn(code: string, words: string) {
  const folder = folderWith({ 'class/ann.ts': code });
  robotwarJson(`${words} class --out marks --seed 1 --zero 0 --full 1`.split(' '), { cwd: folder });
  copyFileSync(join(folder, 'marks/students/ann/index.html'), join(folder, 'alone.html'));
  const page = await visit(pathToFileURL(join(folder, 'alone.html')).href, {
    viewport: { width: 360, height: 640 },
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  return page;
}

describeInBrowser("a student's feedback", () => {
  test('its three worst duels play, whatever the robot has said', async () => {
    const page = await feedbackOn(ROBOT, 'mark --rounds 4');
    expect(await page.locator('canvas').count()).toBe(3);
    await textOf(status(page, 'Outcome').first()).toContain('Mine');
    await page.getByRole('button', { name: 'Next step' }).first().click();
    await press(page, 'End');
    const [, steps] = /after (\d+) steps/.exec(
      await page.locator('figcaption').first().innerText(),
    )!;
    await textOf(page.getByTestId('step').first()).toBe(`Step ${steps} of ${steps}`);
  });

  test('a cave with a fault ends on the score that its caption explains', async () => {
    const page = await feedbackOn(AGENT, 'wumpus mark --rules textbook --worlds 5');
    const figure = page.locator('figure').first();
    await textOf(figure.locator('figcaption')).toContain(
      'Score: -1004, which is -4 for the game and -1000 for the fault.',
    );
    await figure.getByRole('slider').fill('4');
    await textOf(figure.getByRole('region', { name: 'Cave' })).toContain('-1004');
  });
});
