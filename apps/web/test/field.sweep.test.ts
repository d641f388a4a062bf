import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { encodeLink } from '../src/documents/link.ts';
import { Camera } from '../src/field/camera.ts';
import { press } from './actions.ts';
import { button, picture, status } from './parts.ts';
import { describeInBrowser, eventually, textOf, visit } from './visit.ts';

const scenario =
  'M by N : 60 60\nsteps: 9\nMadbot Corner 0 0\nMadbot Inner 20 30\nMadbot Next 24 30\n';

/** The battle's start, with pixels of the window for cells of the whole field. */
async function visitField(options?: Parameters<typeof visit>[1]) {
  const link = await encodeLink({ kind: 'battle', scenario, seed: 1, lives: 3 });
  const page = await visit(`#link=${link}`, options);
  await page.locator('canvas').waitFor();
  await press(page, 'Home');
  const whole = await picture(page);
  await press(page, 'z');
  await eventually(() => picture(page)).not.toBe(whole);
  await button(page, 'Whole field').click();
  await eventually(() => picture(page)).toBe(whole);
  const box = (await page.locator('canvas').boundingBox())!;
  const camera = new Camera({ width: 60, height: 60 }, box);
  const at = (x: number, y: number) => {
    const pixel = camera.toPixels({ x, y });
    return { x: box.x + pixel.x, y: box.y + pixel.y };
  };
  return { page, box, camera, at, whole };
}

async function expectRobotAt(page: Page, { x, y }: { x: number; y: number }, name: string) {
  await page.mouse.click(x, y);
  await textOf(status(page, 'Outcome')).toContain(name);
}

describeInBrowser("the field's pan and zoom", () => {
  test('the wheel zooms at the pointer, a drag stops at the edge, and the view follows', async () => {
    const { page, box, camera, at, whole } = await visitField();
    const inner = at(20, 30);
    await page.mouse.move(inner.x, inner.y);
    await page.mouse.wheel(0, -400 * Math.log(4));
    await eventually(() => picture(page)).not.toBe(whole);
    await expectRobotAt(page, at(20 + 4 * 4, 30), 'Next');
    await press(page, 'Escape', ']', ']', 'Escape');
    await expectRobotAt(page, at(29.5, 29.5), 'Inner');

    await press(page, 'Escape');
    for (let drags = 0; drags < 4; drags++) {
      await page.mouse.move(box.x + 5, box.y + 5);
      await page.mouse.down();
      await page.mouse.move(box.x + box.width, box.y + box.height);
      await page.mouse.up();
    }
    // After a drag d3 swallows clicks until a timer has run, which a busy browser puts behind input.
    await page.evaluate(() => new Promise((done) => setTimeout(done)));
    const inset = camera.margin + 2 * camera.cell;
    await expectRobotAt(page, { x: box.x + inset, y: box.y + inset }, 'Corner');
    await press(page, 'Escape', 'z', 'z', 'z');
    await eventually(() => picture(page)).toBe(whole);
  });

  test('one finger scrolls the page, two zoom the field, and a tap selects', async () => {
    const { page, at } = await visitField({
      hasTouch: true,
      viewport: { width: 400, height: 700 },
    });
    const session = await page.context().newCDPSession(page);
    const swipe = async (...moments: { x: number; y: number }[][]) => {
      for (const [index, touchPoints] of [...moments, []].entries()) {
        const type = index === 0 ? 'touchStart' : index < moments.length ? 'touchMove' : 'touchEnd';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
    };
    await swipe(...[5, 10, 15].map((reach) => [at(20 - reach, 30), at(20 + reach, 30)]));
    await page.touchscreen.tap(at(20 + 3 * 4, 30).x, at(20, 30).y);
    await textOf(status(page, 'Outcome')).toContain('Next');

    await button(page, 'Whole field').click();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(...[50, 40, 30].map((y) => [at(30, y)]));
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});
