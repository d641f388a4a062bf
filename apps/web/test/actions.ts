// What a user does on the page.
import { text as readText } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, editor } from './parts.ts';
import { eventually } from './visit.ts';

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
