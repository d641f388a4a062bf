import { computeOdds, parseScenario } from '@robotwar/core';
import { percent } from '@robotwar/core/internal/support';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { Camera } from '../src/field/camera.ts';
import { encodeLink } from '../src/documents/link.ts';
import { choose, downloaded, goTo, openFile, press, write } from './actions.ts';
import { button, editor, region, status } from './parts.ts';
import { describeInBrowser, eventually, textOf, visit } from './visit.ts';

const SMALL = 'M by N : 6 5\nsteps: 40\nrobots: 2\nRoboCop Ann 0 0 # left\nRoboTank Bo 5 4\n';

async function pixelOf(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = (await page.locator('canvas').boundingBox())!;
  const pixel = new Camera(parseScenario(SMALL), box).toPixels({ x, y });
  return [box.x + pixel.x, box.y + pixel.y];
}

describeInBrowser('the scenario, odds and classes screens', () => {
  test("the parser's messages are shown at their places", async () => {
    const page = await visit('#scenario');
    await write(page, SMALL.replace('RoboTank', 'RoboTnak'));
    await textOf(page.getByRole('list', { name: 'Problems' })).toMatch(
      /Line 5.*did you mean RoboTank/s,
    );
    await textOf(page.locator('.cm-lintRange-error')).toBe('RoboTnak');
    expect(await button(page, 'Watch the battle').isDisabled()).toBe(true);
    await goTo(page, 'Battle');
    await textOf(page.locator('main')).toContain('The scenario has a mistake');
  });

  test('walls are painted and teams assigned on the field', async () => {
    const page = await visit('#scenario');
    await write(page, SMALL);
    await button(page, 'Wall').click();
    const drag = async (from: [number, number], to: [number, number]) => {
      await page.mouse.move(...(await pixelOf(page, ...from)));
      await page.mouse.down();
      await page.mouse.move(...(await pixelOf(page, ...to)));
      await page.mouse.up();
    };
    await drag([2, 3], [2, 1]);
    await page.mouse.click(...(await pixelOf(page, 4, 1)));
    await textOf(editor(page)).toMatch(/wall: 2 1 to 2 3\s+wall: 4 1/);
    await page.mouse.click(...(await pixelOf(page, 4, 1)));
    await drag([3, 4], [5, 4]);
    await textOf(page.locator('body')).toContain('Bo at (5, 4) is in a wall');
    await page.mouse.click(...(await pixelOf(page, 0, 0)));
    await choose(page, 'Team', 'Team Red');
    expect(await downloaded(page, 'Download')).toBe(
      SMALL.replace('robots: 2\n', 'robots: 2\nteam Red: Ann\nwall: 2 1 to 2 3\n'),
    );
  });

  test('dragging, placing and removing robots edits the text', async () => {
    const page = await visit('#scenario');
    await write(page, SMALL);
    await page.mouse.move(...(await pixelOf(page, 0, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(page, 2, 3)));
    await page.mouse.up();
    await textOf(editor(page)).toContain('RoboCop Ann 2 3 # left');
    await button(page, 'Madbot').click();
    await page.mouse.click(...(await pixelOf(page, 4, 1)));
    await textOf(editor(page)).toMatch(/robots: 3.*Madbot Madbot1 4 1/s);
    await page.mouse.click(...(await pixelOf(page, 5, 4)));
    await button(page, 'Remove it').click();
    expect(await downloaded(page, 'Download')).toBe(
      'M by N : 6 5\nsteps: 40\nrobots: 2\nRoboCop Ann 2 3 # left\nMadbot Madbot1 4 1\n',
    );
    await button(page, 'Watch the battle').click();
    await textOf(region(page, 'Roster')).toContain('Madbot1');

    await goTo(page, 'Scenario');
    await button(page, 'Undo').click();
    await textOf(editor(page)).toMatch(/Bo 5 4.*Madbot1/s);
    await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
    expect(await downloaded(page, 'Download')).toBe(SMALL);
    await press(page, 'ControlOrMeta+y');
    expect(await downloaded(page, 'Download')).toBe(SMALL.replace('0 0', '2 3'));
  });

  test("Notepad's UTF-16 opens, and stays when an example is picked", async () => {
    const page = await visit();
    await openFile(
      page,
      'mine.txt',
      Buffer.from(`\ufeff${SMALL.replaceAll('\n', '\r\n')}`, 'utf16le'),
    );
    await textOf(region(page, 'Roster')).toContain('Ann');
    await goTo(page, 'Scenario');
    await choose(page, 'Scenario', 'siege');
    await textOf(editor(page)).toContain('UltimateRobot');
    await choose(page, 'Scenario', 'mine.txt');
    expect(await downloaded(page, 'Download')).toBe(SMALL);
  });

  test("the odds are Node's; their intervals narrow, and they can be cancelled", async () => {
    const link = await encodeLink({ kind: 'battle', scenario: SMALL, seed: 3, lives: 3 });
    const page = await visit(`#odds&link=${link}`);
    const whisker = async () => (await page.locator('.whisker').first().boundingBox())!.width;
    const unknown = await whisker();
    await choose(page, 'Battles', '1000');
    await button(page, 'Compute the odds').click();
    await textOf(status(page, 'Progress')).toContain('1,000 battles played');
    expect(await whisker()).toBeLessThan(unknown / 4);
    const { robots } = computeOdds(parseScenario(SMALL), { seed: 3, battles: 1000 });
    for (const { name, first } of robots) {
      await textOf(page.getByRole('row', { name: new RegExp(`^${name} `) })).toContain(
        percent(first.mean),
      );
    }

    await page.getByRole('textbox', { name: 'Seed' }).fill('4');
    await press(page, 'Enter');
    await page.reload();
    await textOf(status(page, 'Progress')).toContain('1,000 battles played with seed 3');

    await choose(page, 'Scenario', 'war');
    await choose(page, 'Battles', '1000000');
    await button(page, 'Compute the odds').click();
    await textOf(status(page, 'Progress')).toContain('of 1,000,000 with seed 4…');
    await button(page, 'Cancel').click();
    await textOf(status(page, 'Progress')).toContain('cancelled');
    await eventually(async () => page.workers().length).toBe(0);
  });

  test("a click in the diagram shows a type's abilities and source", async () => {
    const page = await visit('#classes');
    const details = region(page, 'Selected class');
    await button(page, 'TerminatorRoboCop').click();
    await textOf(editor(page)).toContain('class TerminatorRoboCop ');
    await textOf(details).toMatch(
      /Terminator and RoboCop.*looks, moves, steps, 3 shots within 10/s,
    );
    await button(page, 'BlueThunder').click();
    await textOf(details).toContain('Madbot, then RoboTank, then UltimateRobot');
  });
});
