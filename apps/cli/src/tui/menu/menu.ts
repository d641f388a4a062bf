import { InputError } from '@robotwar/core';
import { formatDiagnostics } from '@robotwar/core/internal';
import { EXAMPLE_PREFIX, EXAMPLE_SCENARIOS } from '../../examples.ts';
import { UsageError } from '../../io/errors.ts';
import { widthOf } from '../../io/text-width.ts';
import { openExpedition, type CaveOptions, type Expedition } from '../cave/expedition.ts';
import { Model } from '../model.ts';
import { clamp } from '../ui/text.ts';
import { openViewer, type Viewer } from '../watch/viewer.ts';
import { findFiles, type FolderFile } from './folder.ts';

export interface MenuItem {
  readonly section: string;
  readonly name: string;
  readonly description: string;
  open(): Promise<Viewer | Expedition>;
}

export const FOLDER_SECTION = 'This folder';

const BATTLES = [...EXAMPLE_SCENARIOS].map(([name, text]): MenuItem => ({
  section: 'Robot War: watch a battle',
  name,
  description: /^# (.*)/.exec(text)?.[1] ?? '',
  open: () => openViewer(EXAMPLE_PREFIX + name, {}),
}));

function caveItem(name: string, description: string, options: CaveOptions): MenuItem {
  const section = 'Wumpus World: explore a cave';
  return { section, name, description, open: () => openExpedition(undefined, options) };
}

const CAVES = [
  caveItem('course', 'Find the gold, with three arrows and a coach', { rules: 'course' }),
  caveItem('textbook', 'Grab the gold and climb out, for points', { rules: 'textbook' }),
  caveItem('uci', 'The same, in a cave of unknown size', { rules: 'uci' }),
  caveItem('agent', 'Watch the best agent play, and read its reasons', { agent: 'best' }),
];

function fileItem({ name, kind }: FolderFile): MenuItem {
  // As they stand, these names would mean standard input, an option or an example.
  const path = name.startsWith('-') || name.startsWith(EXAMPLE_PREFIX) ? `./${name}` : name;
  const open = (): ReturnType<MenuItem['open']> =>
    kind === 'world' ? openExpedition(path, {}) : openViewer(path, {});
  return { section: FOLDER_SECTION, name, description: kind, open };
}

/** The list of things to open, and the one that is open. */
export class Menu extends Model {
  items: MenuItem[] = [...BATTLES, ...CAVES];
  selected = 0;
  isSearching = false;
  opened: Viewer | Expedition | undefined;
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
    const found = [...BATTLES, ...CAVES];
    this.isSearching = true;
    for await (const files of findFiles()) {
      if (this.#isClosed || search !== this.#searches) return;
      found.push(...files.map(fileItem));
      // The list never shrinks under the user while the search goes on.
      if (found.length > this.items.length) this.#show(found);
    }
    this.isSearching = false;
    this.#show(found);
  }

  #show(items: readonly MenuItem[]): void {
    const { section, name } = this.items[this.selected]!;
    const moved = items.findIndex((item) => item.section === section && item.name === name);
    this.items = [...items];
    this.select(moved < 0 ? this.selected : moved);
  }
}
