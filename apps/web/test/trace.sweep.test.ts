import { expect, test } from 'vitest';
import { openFile } from './actions.ts';
import { button, region } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

const round = (step: number, aim = '2 1') =>
  `Round ${step} @step ${step}\n@turn Kidd\n@fire Kidd ${aim}\n@turn Jet\n@fire Jet 0 3\n`;
const TRACE = `Welcome!\n@field 6 4\n@enter Kidd Madbot 1 1\n@enter Jet RoboTank 4 2
${round(1)}${round(2)}${round(3, '5 0')}${round(4)}@end\n`;

describeInBrowser("a simulator's trace", () => {
  test('plays like a replay, leads to its mistake, and outlasts a reload', async () => {
    const page = await visit();
    await openFile(page, 'output.txt', TRACE);
    await textOf(region(page, 'Referee')).toContain('1 mistake');
    await page.reload();
    await button(page, /Step 3, line 17: shots/).click();
    expect(await page.getByRole('slider').inputValue()).toBe('3');
    await textOf(region(page, 'Log')).toContain('Kidd fires from (1, 1) at (5, 0)');
  });

  test('that is garbled is refused at its line', async () => {
    const page = await visit();
    await openFile(page, 'output.txt', TRACE.replace('5 0', '5'));
    await textOf(page.locator('body')).toContain('output.txt:17: error: this event cannot be read');
  });
});
