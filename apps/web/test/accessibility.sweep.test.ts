import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { choose, goTo, openFile, press, write } from './actions.ts';
import { button, editor, region, status } from './parts.ts';
import { describeInBrowser, eventually, fixture, textOf, visit } from './visit.ts';

async function expectAccessible(page: Page, moment: string): Promise<void> {
  const { violations } = (await page.evaluate(
    'axe.run({ preload: false, resultTypes: ["violations"] })',
  )) as axe.AxeResults;
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  expect.soft(serious, moment).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${moment} is wider than the window`).toBeLessThanOrEqual(0);
}

describeInBrowser('accessibility', () => {
  test.each([
    ['dark', 1280],
    ['light', 360],
  ] as const)('every screen passes axe-core and fits: %s, %i wide', async (colorScheme, width) => {
    const link = fixture('battle-link-1.txt');
    const page = await visit(`#link=${link}`, { colorScheme, viewport: { width, height: 800 } });
    await page.evaluate(axe.source);
    await page.getByRole('log').waitFor();
    await press(page, 'End', ']');
    await expectAccessible(page, 'battle');
    await button(page, 'Share').click();
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page, 'share');
    await press(page, 'Escape');

    await goTo(page, 'Odds');
    await choose(page, 'Battles', '1000');
    await button(page, 'Compute the odds').click();
    await textOf(status(page, 'Progress')).toContain('1,000');
    await expectAccessible(page, 'odds');

    await goTo(page, 'Robot');
    await button(page, /^Duel/).click();
    await textOf(region(page, 'Verdict')).toContain('interval');
    await expectAccessible(page, 'robot');

    await goTo(page, 'Scenario');
    await write(page, 'M by N : 4 4\nsteps: 9\nRoboCop Lost 9 9\n');
    await expectAccessible(page, 'scenario');
    for (const screen of ['Classes', 'Lessons', 'Agent']) {
      await goTo(page, screen);
      await editor(page).waitFor();
      await expectAccessible(page, screen);
    }

    await openFile(page, 'world.txt', '2 2 1 1 0 2');
    await button(page, 'Show the risks').click();
    await press(page, '1');
    await textOf(status(page, 'Advice')).toContain('[0,2]');
    await expectAccessible(page, 'coach');
    await press(page, '1');
    await button(page, 'Review the game').click();
    await textOf(status(page, 'Result')).toContain('perfect play');
    await expectAccessible(page, 'review');
  });

  test('the theme is switched by keyboard alone, and is remembered', async () => {
    const page = await visit('', { colorScheme: 'light' });
    const scheme = () =>
      page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    const toggle = button(page, 'Switch to the dark theme');
    while (!(await toggle.evaluate((element) => element.matches(':focus'))))
      await press(page, 'Tab');
    expect(await scheme()).toBe('light');
    await press(page, ' ');
    await page.reload();
    await eventually(scheme).toBe('dark');
  });
});
