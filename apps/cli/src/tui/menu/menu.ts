import { setTimeout } from 'node:timers/promises';
import { InputError } from '@robotwar/core';
import { formatDiagnostics, UsageError } from '@robotwar/core/internal/support';
import { widthOf } from '../../io/text-width.ts';
import { Model } from '../model.ts';
import { clamp } from '../ui/text.ts';
import { findFiles, type FolderFile } from './find-files.ts';
import { LESSONS_SECTION, menuItems } from './menu-items.ts';
import { Page, type Opened } from './page.ts';

const DRAWING_MS = 50;

/** The list of things to open, and the one that is open. */
export class Menu extends Model {
  items = menuItems([]);
  selected = 0;
  opened: Opened | undefined;
  isOpening = false;
  #searches = 0;
  #isClosed = false;

  constructor() {
    super();
    void this.#search();
  }

  select(index: number): void {
    this.selected = clamp(index, 0, this.items.length - 1);
    this.changed();
  }

  /** Goes to the first lesson that is not passed. */
  selectLesson(): void {
    const lessons = this.items.filter(({ section }) => section === LESSONS_SECTION);
    this.select(this.items.indexOf(lessons.find(({ isDone }) => !isDone) ?? lessons[0]!));
  }

  async open(index: number): Promise<void> {
    if (this.isOpening || this.opened) return;
    this.select(index);
    await this.show(this.items[this.selected]!);
  }

  async show(item: { open(): Opened | Promise<Opened> }): Promise<void> {
    if (this.isOpening) return;
    this.isOpening = true;
    this.changed();
    // Checking a lesson blocks, so the screen must be drawn first.
    if (this.opened) await setTimeout(DRAWING_MS);
    try {
      this.opened = await item.open();
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof InputError)) throw error;
      const problem =
        error instanceof InputError
          ? formatDiagnostics(error.file, error.diagnostics, widthOf)
          : error.message;
      this.opened = new Page('This file cannot be used', problem.split('\n'));
    }
    this.isOpening = false;
    this.changed();
  }

  /** Returns to the list, which may by now hold a saved replay or a mended file. */
  async back(): Promise<void> {
    const { opened } = this;
    this.opened = undefined;
    this.changed();
    await opened?.close();
    await this.#search();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.opened?.close();
  }

  async #search(): Promise<void> {
    const search = ++this.#searches;
    const found: FolderFile[] = [];
    const known = this.items.length - menuItems([]).length;
    for await (const files of findFiles()) {
      if (this.#isClosed || search !== this.#searches) return;
      found.push(...files);
      // The list never shrinks under the user while the search goes on.
      if (found.length > known) this.#show(found);
    }
    this.#show(found);
  }

  #show(files: readonly FolderFile[]): void {
    const { section, name } = this.items[this.selected]!;
    this.items = menuItems(files);
    const moved = this.items.findIndex((item) => item.section === section && item.name === name);
    this.select(moved < 0 ? this.selected : moved);
  }
}
