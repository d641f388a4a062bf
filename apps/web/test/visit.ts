// What every browser test starts from. A console error or a request to another site fails it.
import { readFileSync } from 'node:fs';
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

export function fixture(name: string): string {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();
}
