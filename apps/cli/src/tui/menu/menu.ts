import { InputError } from '@robotwar/core';
import { formatDiagnostics } from '@robotwar/core/internal/support';
import { UsageError } from '../../io/errors.ts';
import { widthOf } from '../../io/text-width.ts';
import { Model } from '../model.ts';
import { clamp } from '../ui/text.ts';
import { findFiles, type FolderFile } from './find-files.ts';
import { menuItems, type Opened } from './menu-items.ts';

/** The list of things to open, and the one that is open. */
export class Menu extends Model {
  items = menuItems([]);
  selected = 0;
  opened: Opened | undefined;
  /** Why the selected item did not open. */
  problem: string | undefined;
  #searches = 0;
  #isOpening = false;
  #isClosed = false;

  constructor() {
    super();
    void this.#search();
  }

  select(index: number): void {
    this.selected = clamp(index, 0, this.items.length - 1);
    this.changed();
  }

  async open(index: number): Promise<void> {
    if (this.#isOpening || this.opened) return;
    this.#isOpening = true;
    this.select(index);
    try {
      this.opened = await this.items[this.selected]!.open();
    } catch (error) {
      if (error instanceof UsageError) this.problem = error.message;
      else if (!(error instanceof InputError)) throw error;
      else this.problem = formatDiagnostics(error.file, error.diagnostics, widthOf);
    }
    this.#isOpening = false;
    this.changed();
  }

  /** Returns to the list, which may by now hold a saved replay or a mended file. */
  async back(): Promise<void> {
    const { opened } = this;
    this.opened = this.problem = undefined;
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
