// The parts of the page, found as a screen reader would find them.
import type { Page } from 'playwright-core';
import { eventually } from './visit.ts';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const status = (page: Page, name: string) => page.getByRole('status', { name, exact: true });
export const editor = (page: Page) => page.locator('.cm-content');
export const picture = (page: Page) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** What a picker shows. */
export const picked = (page: Page, name: string) =>
  eventually(() =>
    page.getByRole('combobox', { name, exact: true }).locator('option:checked').innerText(),
  );
