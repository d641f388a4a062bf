import { setTimeout } from 'node:timers/promises';
import { InputError } from '@robotwar/core';
import { formatDiagnostics, UsageError } from '@robotwar/core/internal/support';
import type { ReactNode } from 'react';
import { widthOf } from '../../io/text.ts';
import { hintLine, Lines, Panel, type Hint } from './boxes.tsx';
import { listMove } from './key-names.ts';
import { leaveScreen, openScreen, replaceScreen, type Screen } from './screen.ts';
import { clamp, fit, keyCap, plain, wrap, type Size } from './text.ts';
import type { Ticker } from './ticker.ts';

const KEYS_WIDTH = 14;
const DRAWING_MS = 50;

/** A paragraph, or keys with what they do. */
type Entry = string | Hint;

export type Opener = () => Screen | Promise<Screen>;

function linesOf(entry: Entry, width: number): string[] {
  if (typeof entry === 'string') return wrap(plain(entry), width);
  const [keys, purpose] = entry;
  return wrap(purpose, width - KEYS_WIDTH).map(
    (line, row) => fit(row === 0 ? keyCap(keys) : '', KEYS_WIDTH) + line,
  );
}

/** Some text that fills the window, perhaps with a question that y answers. */
export class Page implements Screen {
  #top = 0;
  #lastTop = 0;

  constructor(
    readonly title: string,
    readonly entries: readonly Entry[],
    readonly yes?: { readonly does: string; readonly open: Opener },
  ) {}

  draw({ width, height }: Size): ReactNode {
    const lines = this.entries.flatMap((entry) => linesOf(entry, width - 4));
    this.#lastTop = Math.max(0, lines.length - (height - 3));
    this.#top = Math.min(this.#top, this.#lastTop);
    const shown = lines.slice(this.#top).map((line) => ` ${line}`);
    const note = this.#top < this.#lastTop ? 'more below' : '';
    const hints: (Hint | false)[] = [
      this.#lastTop > 0 && ['↑↓', 'scroll'],
      this.yes !== undefined && ['y', this.yes.does],
      ['esc', 'close'],
    ];
    return (
      <>
        <Panel
          title={plain(this.title)}
          note={note}
          lines={shown}
          width={width}
          height={height - 1}
        />
        <Lines lines={[hintLine(hints, width)]} width={width} />
      </>
    );
  }

  press(key: string, { height }: Size): void {
    const move = listMove(key, height - 3);
    if (move !== undefined) this.#top = clamp(this.#top + move, 0, this.#lastTop);
    else if (key === 'y' && this.yes) void this.#answer(this.yes.open);
    else leaveScreen();
  }

  async #answer(open: Opener): Promise<void> {
    const waiting = new Page(this.title, ['Working…']);
    replaceScreen({ draw: (window) => waiting.draw(window), press: () => undefined });
    // Checking a lesson blocks, so the screen must be drawn first.
    await setTimeout(DRAWING_MS);
    replaceScreen(await screenOrProblem(open));
  }
}

/** The screen that `open` makes, or else a page that says what is wrong with its file. */
export async function screenOrProblem(open: Opener): Promise<Screen> {
  try {
    return await open();
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof InputError)) throw error;
    const problem =
      error instanceof InputError
        ? formatDiagnostics(error.file, error.diagnostics, widthOf)
        : error.message;
    return new Page('This file cannot be used', problem.split('\n'));
  }
}

/** The screen's clock waits while the help is open. */
export async function showHelp(
  title: string,
  help: readonly Entry[],
  clock?: Ticker,
): Promise<void> {
  const wasRunning = clock?.isRunning;
  clock?.stop();
  await openScreen(new Page(title, help));
  if (wasRunning) clock.start();
}
