// What every browser test starts from. A console error or a request to another site fails it.
import { readFileSync } from 'node:fs';
import { text as readText } from 'node:stream/consumers';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { chromiumPath, HOW_TO_INSTALL, type Site } from './browser.ts';

const PATIENCE_MS = Number(process.env.ROBOTWAR_PATIENCE ?? 60_000);
const site: Site = inject('site');
let browser: Browser;

export function describeInBrowser(title: string, tests: () => void): void {
  if (chromiumPath !== undefined) {
    beforeAll(async () => void (browser = await chromium.connect(site.endpoint)));
    afterAll(() => browser?.close());
    describe(title, tests);
  } else if (process.env.ROBOTWAR_NO_SKIP) {
    test(title, () => expect.fail(`These tests need Chromium. ${HOW_TO_INSTALL}`));
  } else {
    process.stderr.write(`Skipped the browser tests of ${title}. ${HOW_TO_INSTALL}\n`);
    describe.skip(title, tests);
  }
}

/** Opens the page, or a `file:` address, in a browser profile of its own. */
export async function visit(
  fragment = '',
  { host = '127.0.0.1', ...options }: BrowserContextOptions & { host?: string } = {},
): Promise<Page> {
  const address = new URL(fragment, site.url.replace('127.0.0.1', host));
  const url = new URL('.', address).href;
  const viewport = { width: 1280, height: 800 };
  // Animation only costs time, except in the test of it.
  const context = await browser.newContext({ viewport, reducedMotion: 'reduce', ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(message.text());
  });
  context.on('request', (request) => {
    if (!request.url().startsWith(url)) faults.push(`request for ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults.join('\n')).toBe('');
  });
  const page = await context.newPage();
  await page.goto(address.href);
  return page;
}

export const eventually = <T>(read: () => Promise<T>) =>
  expect.poll(read, { timeout: PATIENCE_MS });
export const textOf = (locator: Locator) => eventually(() => locator.innerText());

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const status = (page: Page, name: string) => page.getByRole('status', { name, exact: true });
export const editor = (page: Page) => page.locator('.cm-content');
export const picture = (page: Page) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

export function fixture(name: string): string {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();
}

export async function goTo(page: Page, screen: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name: screen }).click();
  await eventually(() => page.title()).toContain(screen);
}

export async function choose(page: Page, name: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name, exact: true }).selectOption(option);
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Replaces the editor's text. */
export async function write(page: Page, text: string): Promise<void> {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function openFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open').click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );
}

export const openFile = (page: Page, name: string, content: string | Buffer) =>
  openFiles(page, { [name]: content });

/** Presses a button and returns the file that it downloads. */
export async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readText(await download.createReadStream());
}

/** The fragment of the link that Share makes. */
export async function share(page: Page): Promise<string> {
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Close').click();
  expect(address.split('#')[0]).toBe(page.url().split('#')[0]);
  return new URL(address).hash;
}

/** What a picker shows. */
export const picked = (page: Page, name: string) =>
  eventually(() =>
    page.getByRole('combobox', { name, exact: true }).locator('option:checked').innerText(),
  );
