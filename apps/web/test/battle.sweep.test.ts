import { readFileSync } from 'node:fs';
import { Battle, describeEvent, parseScenario } from '@robotwar/core';
import { replayLines } from '@robotwar/core/internal/replay';
import { describeOutcome } from '@robotwar/core/internal/viewing';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { encodeLink } from '../src/documents/link.ts';
import { downloaded, goTo, openFile, press } from './actions.ts';
import { button, picture, region, status } from './parts.ts';
import { describeInBrowser, eventually, textOf, visit } from './visit.ts';

const demo = readFileSync(new URL('../../../examples/scenarios/demo.txt', import.meta.url), 'utf8');
const setup = { kind: 'battle', scenario: demo, seed: 7, lives: 3 } as const;
const scenario = parseScenario(demo);
const events = [...new Battle(scenario, { seed: 7 }).events()];
const result = new Battle(scenario, { seed: 7 }).run();

const replayInNode = (options: { seed: number; lives: number }) =>
  [...replayLines(new Battle(scenario, options))].join('');
const stepOf = async (page: Page) => Number(await page.getByRole('slider').inputValue());

/** The demo with seed 7, recorded to its end and paused at its start. */
async function pausedDemo(): Promise<Page> {
  const page = await visit(`#link=${await encodeLink(setup)}`);
  await textOf(region(page, 'Field')).toMatch(new RegExp(`of ${result.steps}\\s`));
  await press(page, 'Home');
  return page;
}

describeInBrowser('the battle screen', () => {
  test("a battle is playing when the page opens, and a typed seed gives Node's replay", async () => {
    const page = await visit();
    await eventually(() => stepOf(page)).toBeGreaterThan(1);
    await page.getByRole('textbox', { name: 'Seed' }).fill('9007199254740991');
    await press(page, 'Enter');
    expect(await downloaded(page, 'Save replay')).toBe(
      replayInNode({ seed: 2 ** 53 - 1, lives: 3 }),
    );
  });

  test('the keys and the timeline move through it, and the panels follow', async () => {
    const page = await pausedDemo();
    const log = page.getByRole('log');
    await press(page, 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect(await stepOf(page)).toBe(1);

    const kill = events.find((event) => event.type === 'kill')!;
    await press(page, 'Home', 'n');
    await textOf(log).toContain(describeEvent(kill, scenario));
    await textOf(page.getByRole('group', { name: 'Queue' })).toContain(
      scenario.robots[kill.victim]!.name,
    );
    await press(page, ',');
    await textOf(log).not.toContain(describeEvent(kill, scenario));
    await press(page, '.', 'End');
    await textOf(status(page, 'Outcome')).toBe(describeOutcome(result));
    await textOf(region(page, 'Standings')).toMatch(
      new RegExp(`Upgrades\\s+1\\s+${result.robots.find(({ rank }) => rank === 1)!.name}`),
    );

    let step = 0;
    const killSteps = events.flatMap((event) => {
      if (event.type === 'step') step = event.step;
      return event.type === 'kill' ? [step] : [];
    });
    const marks = await page.locator('.scrubber path').getAttribute('d');
    expect(marks!.match(/M/g)).toHaveLength(new Set(killSteps).size);
    await page.getByRole('slider').fill('5');
    await textOf(region(page, 'Field')).toContain('Step 5 of');

    await press(page, '+', '+', '-', ' ');
    expect(await page.getByRole('combobox', { name: 'Speed' }).inputValue()).toBe('4');
    await eventually(() => stepOf(page)).toBeGreaterThan(5);
    await press(page, 'r');
    expect(await page.getByRole('textbox', { name: 'Seed' }).inputValue()).not.toBe('7');
    await press(page, '?');
    await textOf(page.getByRole('dialog')).toContain('Previous, next kill');
  });

  test("zoom, pan and a robot's eyes change the picture; its log is its own", async () => {
    const page = await pausedDemo();
    await press(page, 'ArrowRight');
    await page.locator('canvas').hover();
    const seen = [await picture(page)];
    const changes = [
      () => page.mouse.wheel(0, -150),
      async () => {
        await page.mouse.down();
        await page.mouse.move(300, 300);
        await page.mouse.up();
      },
      () => press(page, 'Shift+ArrowLeft'),
      () => press(page, 'z'),
      () => press(page, ']'),
      () => press(page, 'e'),
    ];
    for (const change of changes) {
      await change();
      await eventually(async () => seen.includes(await picture(page))).toBe(false);
      seen.push(await picture(page));
    }
    await textOf(status(page, 'Outcome')).toContain("Through Star's eyes");
    await press(page, 'f');
    const lines = await page.getByRole('log').locator('p').allInnerTexts();
    expect(lines.join()).toContain('Star looks around');
    expect(lines.filter((line) => !line.includes('Star'))).toEqual([]);
  });

  test('it says when a robot is gone or no kill follows, and the log goes back to the start', async () => {
    const page = await pausedDemo();
    const outcome = status(page, 'Outcome');
    await press(page, 'p');
    await textOf(outcome).toBe('There is no earlier kill.');
    const victim = scenario.robots[events.find((event) => event.type === 'kill')!.victim]!;
    await region(page, 'Roster').getByText(victim.name).click();
    await press(page, 'e', 'n');
    await textOf(outcome).toContain(`${victim.name} is destroyed`);

    const winner = result.robots.find(({ rank }) => rank === 1)!;
    await region(page, 'Roster').getByText(winner.name).click();
    await press(page, 'End', 'n');
    await textOf(outcome).toBe('There is no later kill.');
    await press(page, 'f');
    const earlier = button(page, 'Show earlier events');
    await earlier.click();
    while (await earlier.isVisible()) await earlier.click();
    await textOf(page.getByRole('log').locator('p').last()).toContain(`${winner.name} enters`);
  });

  test('a step is animated, unless the user prefers reduced motion', async () => {
    const page = await pausedDemo();
    await page.clock.install({ time: 0 });
    await page.reload();
    await textOf(region(page, 'Field')).toMatch(new RegExp(`of ${result.steps}\\s`));
    await press(page, 'Home');
    await page.clock.pauseAt(3_600_000);
    const picturesOfAStep = async () => {
      await press(page, 'Home', 'ArrowRight');
      const pictures = new Set<string>();
      for (let frame = 0; frame < 4; frame++) {
        await page.clock.runFor(80);
        pictures.add(await picture(page));
      }
      return pictures.size;
    };
    expect(await picturesOfAStep()).toBe(1);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await eventually(picturesOfAStep).toBe(4);
  });

  test('a dropped replay plays, saves as it came, and says when it is cut off', async () => {
    const replay = replayInNode({ seed: 7, lives: 2 });
    const page = await visit('#classes');
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'old.jsonl'));
      return transfer;
    }, replay);
    await page.locator('main').dispatchEvent('drop', { dataTransfer });
    await textOf(page.locator('h1')).toBe('Replay of old.jsonl');
    expect(await downloaded(page, 'Save replay')).toBe(replay);

    await openFile(page, 'cut.jsonl', replay.slice(0, replay.length / 2));
    await textOf(status(page, 'Message')).toContain('cut off');
    await openFile(page, 'bad.jsonl', '{"format":"other"}');
    await textOf(status(page, 'Message')).toContain('bad.jsonl:1: error');
    await openFile(page, 'photo.png', Buffer.from([0x89, 0x50, 0, 0, 1]));
    await textOf(status(page, 'Message')).toContain('not a plain text file');
  });

  test('a name with HTML in it is shown as text', async () => {
    const name = '<img/src=x/onerror=alert(1)><b>Bob</b>';
    const link = await encodeLink({ ...setup, scenario: demo.replace('Star', name) });
    const page = await visit(`#link=${link}`);
    await button(page, /Bob/).click();
    await press(page, 'Home');
    for (const place of ['Roster', 'Log', 'Field'])
      await textOf(region(page, place)).toContain(name);
    expect(await page.locator('main img, main b').count()).toBe(0);
    await goTo(page, 'Odds');
    await textOf(page.getByRole('table')).toContain(name);
    expect(await page.locator('main img, main b').count()).toBe(0);
  });
});
