import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button } from './parts.ts';
import { describeInBrowser, visit } from './visit.ts';

const WIDTHS = [320, 390, 667, 768, 844, 860, 900, 1024, 1366, 1920];
const HEIGHTS = [360, 390, 460, 568, 650, 700, 1024];
/** In pixels: the shorter side of the smallest field or map that is still of use. */
const LEAST_PICTURE = 120;

/** Scrolls the stage into view, and lists what is wrong with it there. */
function faultsOfStage(page: Page, controls: string): Promise<string[]> {
  return page.locator('.stage').evaluate(
    async (stage, { controls, least }) => {
      await new Promise(requestAnimationFrame);
      stage.scrollIntoView({ block: 'nearest' });
      const picture = stage.querySelector('canvas, .map')!;
      const parts = [picture, ...stage.querySelectorAll(controls)];
      const frame = stage.getBoundingClientRect();
      const faults = parts.flatMap((part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        const isSeen =
          top >= Math.max(0, frame.top) - 1 &&
          bottom <= Math.min(innerHeight, frame.bottom) + 1 &&
          left >= frame.left - 1 &&
          right <= frame.right + 1;
        return isSeen ? [] : `${part.ariaLabel ?? part.textContent} is cut off`;
      });
      const { width, height } = picture.getBoundingClientRect();
      if (parts.length < 3) faults.push('it has no controls');
      if (Math.min(width, height) < least) faults.push(`the picture is ${width} x ${height}`);
      if (document.documentElement.scrollWidth > innerWidth) faults.push('the page is too wide');
      return faults;
    },
    { controls, least: LEAST_PICTURE },
  );
}

async function visitAgentGame(): Promise<Page> {
  const page = await visit('#agent');
  await button(page, 'Watch it play').click();
  await page.getByRole('slider').waitFor();
  return page;
}

describeInBrowser('the layout', () => {
  test.each([
    ['battle', () => visit('#battle'), 'button, input, select'],
    ['cave', () => visit('#wumpus'), 'button'],
    ['agent', visitAgentGame, 'button, input, select'],
    // The list of types may scroll.
    ['scenario', () => visit('#scenario'), '.tools button'],
  ])('the %s is seen whole with its controls at any size', async (_, open, controls) => {
    const page = await open();
    const faults: string[] = [];
    for (const width of WIDTHS) {
      for (const height of HEIGHTS.filter((each) => width >= 667 || each >= 568)) {
        await page.setViewportSize({ width, height });
        for (const fault of await faultsOfStage(page, controls))
          faults.push(`${width} x ${height}: ${fault}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test("an agent's map is large enough to read on a low laptop screen", async () => {
    const page = await visitAgentGame();
    await page.setViewportSize({ width: 1366, height: 650 });
    const map = await page.getByRole('group', { name: 'Map' }).boundingBox();
    expect(map!.height).toBeGreaterThan(200);
  });
});
