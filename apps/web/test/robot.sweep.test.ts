import { expect, test } from 'vitest';
import { encodeLink } from '../src/documents/link.ts';
import { downloaded, goTo, openFile, press, write } from './actions.ts';
import { button, editor, region, status } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

const robotThat = (body: string) => `import { ShootingRobot } from '@robotwar/core';
export class Odd extends ShootingRobot {
  onFire(): void {
    ${body}
  }
}
`;

async function visitBattleOf(robot: string) {
  const scenario = 'M by N : 30 30\nsteps: 20\nOdd Mine 0 0\nMadbot Far 29 29\n';
  return visit(`#link=${await encodeLink({ kind: 'battle', scenario, seed: 1, lives: 3, robot })}`);
}

describeInBrowser('the robot editor', () => {
  test('errors are shown at their lines', async () => {
    const page = await visit('#robot');
    const problems = page.getByRole('list', { name: 'Problems' });
    await write(page, robotThat('this.fire(1, ;'));
    await textOf(problems).toMatch(/Line 4.*syntax error/s);
    expect(await button(page, /^Duel/).isDisabled()).toBe(true);

    await write(page, robotThat('fire(1, 0);'));
    await textOf(problems).toMatch(/Line 4.*this\.fire.*Line 4.*'fire' is not defined/s);

    const throwing = robotThat("throw new Error('<b>oops</b>');");
    await openFile(page, 'Odd.ts', throwing);
    await textOf(problems).toMatch(/Line 4.*<b>oops<\/b>/s);
    await textOf(page.locator('.cm-line:has(.cm-lintRange-warning)')).toContain('oops');
    expect(await downloaded(page, 'Download the code')).toBe(throwing);
  });

  test('an endless loop is a fault of its robot, and the page stays responsive', async () => {
    const page = await visitBattleOf(robotThat('for (;;);'));
    await textOf(region(page, 'Field')).toMatch(/of 20\s/);
    await press(page, 'End');
    await textOf(page.getByRole('log')).toMatch(/Time is up.*Mine faults/s);

    await goTo(page, 'Robot');
    await button(page, /^Duel/).click();
    await editor(page).pressSequentially('// typed meanwhile\n');
    await textOf(editor(page)).toContain('typed meanwhile');
    await write(page, 'for (;;);');
    await textOf(status(page, 'Check')).toBe('Does not load');
  });

  test("a link's code sees nothing of the browser", async () => {
    const names = 'window, self, document, fetch, postMessage, localStorage, indexedDB'.split(', ');
    const page = await visitBattleOf(
      robotThat(`this.say([${names.map((name) => `typeof ${name}`)}].join());`),
    );
    await textOf(page.getByRole('log')).toContain(`Mine says: ${names.map(() => 'undefined')}`);
  });
});
