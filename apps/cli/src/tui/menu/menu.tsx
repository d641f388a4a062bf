import { withCommas } from '@robotwar/core/internal/support';
import type { ReactNode } from 'react';
import { styled, widthOf } from '../../io/text.ts';
import { Frame, Lines, type Hint } from '../ui/boxes.tsx';
import { listMove } from '../ui/key-names.ts';
import { screenOrProblem, showHelp } from '../ui/page.tsx';
import { leaveScreen, openScreen, redraw, type Screen } from '../ui/screen.ts';
import { bold, clamp, dim, fit, keyCap, plain, scrollTo, type Size } from '../ui/text.ts';
import { findFiles } from './find-files.ts';
import { menuItems, type MenuItem } from './menu-items.ts';

const NUMBERED_ITEMS = 9;
const HINTS: readonly Hint[] = [
  ['↑↓', 'choose'],
  ['1-9', 'open at once'],
  ['enter', 'open'],
  ['l', 'lessons'],
];
const HELP: readonly (string | Hint)[] = [
  ['↑ ↓', 'choose; PgUp, PgDn, Home and End go further'],
  ['enter', 'open what is chosen'],
  ['1 to 9', 'open that one at once'],
  ['l', 'go to the next lesson'],
  ['ctrl+z', 'suspend; fg comes back'],
  ['q', 'quit, or from a game come back here'],
  '',
  'The scenarios, replays, caves and robots of the current folder are listed too. robotwar --help has the commands.',
];

/** The list's rows: a text as it is, or the index of an item. */
function rowsOf(items: readonly MenuItem[]): (string | number)[] {
  return items.flatMap(({ section }, index) =>
    section === items[index - 1]?.section ? index : ['', ` ${bold(section)}`, index],
  );
}

function itemLine(item: MenuItem, index: number, isSelected: boolean, nameWidth: number): string {
  const number = index < NUMBERED_ITEMS ? keyCap(`${index + 1}`) : ' ';
  const name = ` ${fit(plain(item.name), nameWidth)} `;
  if (!isSelected) return `   ${number}${name} ${dim(item.description)}`;
  return ` > ${number}${styled(['bold', 'inverse'], name)} ${item.description}`;
}

/** The list of things to open. */
export class Menu implements Screen {
  #items = menuItems([]);
  #selected = 0;
  #isOpening = false;
  readonly #closing = new AbortController();

  constructor() {
    void this.#search();
  }

  draw({ width, height }: Size): ReactNode {
    const [items, selected, page] = [this.#items, this.#selected, height - 3];
    const rows = rowsOf(items);
    const first = scrollTo(rows.indexOf(selected), page, rows.length);
    const shown = rows.slice(first, first + page);
    const shownItems = shown.flatMap((row) => (typeof row === 'number' ? items[row]! : []));
    const nameWidth = (item: MenuItem): number => {
      const peers = shownItems.filter(({ section }) => section === item.section);
      return clamp(Math.max(...peers.map(({ name }) => widthOf(plain(name)))), 10, width - 16);
    };
    const lines = shown.map((row) =>
      typeof row === 'string'
        ? row
        : itemLine(items[row]!, row, row === selected, nameWidth(items[row]!)),
    );
    const place = `${withCommas(selected + 1)} of ${withCommas(items.length)}`;
    const facts = rows.length > page ? place : '';
    return (
      <Frame title={['robotwar', 'programmed agents on a grid', facts]} hints={HINTS} width={width}>
        <Lines lines={lines} width={width} height={page + 1} />
      </Frame>
    );
  }

  press(key: string, { height }: Size): void {
    if (this.#isOpening) return;
    const move = listMove(key, height - 3);
    if (move !== undefined) this.#select(this.#selected + move);
    else if (key === 'enter' || key === 'space') void this.#open(this.#selected);
    else if (/^[1-9]$/.test(key)) void this.#open(Number(key) - 1);
    else if (key === 'q' || key === 'escape') leaveScreen();
    else if (key === '?') void showHelp('The menu', HELP);
    else if (key === 'l') {
      const lessons = this.#items.filter(({ isPassed }) => isPassed !== undefined);
      this.#select(this.#items.indexOf(lessons.find(({ isPassed }) => !isPassed) ?? lessons[0]!));
    }
  }

  /** Ends the search that is under way. */
  close(): void {
    this.#closing.abort();
  }

  #select(index: number): void {
    this.#selected = clamp(index, 0, this.#items.length - 1);
  }

  async #open(index: number): Promise<void> {
    this.#isOpening = true;
    this.#select(index);
    const screen = await screenOrProblem(this.#items[this.#selected]!.open);
    this.#isOpening = false;
    await openScreen(screen);
    // The folder may by now hold a saved replay or a mended file.
    await this.#search();
  }

  async #search(): Promise<void> {
    const files = await findFiles(this.#closing.signal);
    const { section, name } = this.#items[this.#selected]!;
    this.#items = menuItems(files);
    const moved = this.#items.findIndex((item) => item.section === section && item.name === name);
    this.#select(moved < 0 ? this.#selected : moved);
    redraw();
  }
}
