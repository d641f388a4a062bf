import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Battle, parseScenario } from '@robotwar/core';
import { replayLines } from '@robotwar/core/internal/replay';
import { describeOutcome } from '@robotwar/core/internal/viewing';
import { expect, onTestFinished, test } from 'vitest';
import { press } from './actions.ts';
import { button, status } from './parts.ts';
import { describeInBrowser, eventually, textOf, visit } from './visit.ts';

const NAME = '<b>Bob</b>';
const scenario = parseScenario(`M by N: 5 4\nsteps: 90\nRoboCop ${NAME} 0 0\nMadbot Ann 4 3`);
const replay = [...replayLines(new Battle(scenario, { seed: 1 }))].join('');
const result = new Battle(scenario, { seed: 1 }).run();
const world = { width: 4, height: 4, wumpus: { x: 3, y: 3 }, gold: { x: 1, y: 1 }, pits: [] };
const cave = { world, rules: 'textbook', actions: ['forward', 'left'], fault: '<i>lost</i>' };

const element = (kind: string, data: object) =>
  `<div data-player="${kind}"><script type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script><p>Fallback</p></div>`;

/** Opens a page from disk, on a phone, under a policy that lets nothing in but the script. */
async function visitFile(body: string) {
  const folder = mkdtempSync(join(tmpdir(), 'robotwar-player-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(new URL('../dist/player.js', import.meta.url), join(folder, 'player.js'));
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file:">`;
  const html = `<!doctype html>${policy}<script src="player.js"></script>${body}`;
  writeFileSync(join(folder, 'page.html'), html);
  const page = await visit(pathToFileURL(join(folder, 'page.html')).href, {
    viewport: { width: 360, height: 640 },
  });
  return page;
}

describeInBrowser('the player for static pages', () => {
  test('a battle starts paused, keeps its result to the end, and tells the page of that', async () => {
    const page = await visitFile(element('battle', { replay, follow: 1 }));
    await textOf(page.getByTestId('step')).toBe(`Step 0 of ${result.steps}`);
    await textOf(page.getByRole('list', { name: 'Robots' })).toContain(NAME);
    await textOf(status(page, 'Outcome')).toContain('Ann');
    expect(await page.locator('b, :text("Fallback")').count()).toBe(0);
    expect(await page.locator('.scrubber path').getAttribute('d')).toBe('');
    const { width, height } = (await page.getByRole('region').boundingBox())!;
    expect([width, height < 640]).toEqual([360 - 16, true]);

    await button(page, 'Next kill').click();
    await textOf(status(page, 'What happens')).toMatch(/^Step \d+: .* (destroys|steps on) /);

    await page.evaluate(`robotwarPlayer.mount(document.querySelector('div'), {
      autoplay: true,
      onEnd: () => (document.title += 'ended'),
    })`);
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('240');
    await eventually(() => page.title()).toBe('ended');
    await textOf(status(page, 'Outcome')).toBe(describeOutcome(result));
  });

  test('a cave plays to its fault, and a damaged game keeps its fallback', async () => {
    const page = await visitFile(element('cave', cave) + element('battle', { replay: '{}' }));
    await textOf(status(page, 'What happens')).toBe('You are at [1,1], facing right.');
    expect(await page.getByRole('img', { name: /wumpus/ }).count()).toBe(0);
    await button(page, 'Next move').click();
    await textOf(status(page, 'What happens')).toBe('You are at [2,1], facing right.');
    await press(page, 'End');
    await textOf(status(page, 'What happens')).toBe('The agent faulted: <i>lost</i>');
    await textOf(page.getByRole('region', { name: 'Cave' })).toContain('-1002');
    expect(await page.getByRole('img', { name: /wumpus/ }).count()).toBe(1);
    await textOf(page.locator('[data-player=battle]')).toMatch(/Fallback\s+.*not a replay/s);
  });
});
