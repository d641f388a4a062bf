// The open screens, of which only the top one is drawn and gets the keys. Their state lives outside
// React and changes in place, as a battle does.
import type { ReadStream } from 'node:tty';
import type { ReactNode } from 'react';
import type { Size } from './text.ts';

export interface Screen {
  draw(window: Size): ReactNode;
  /** `key` is a name, such as "a", "space", "left" or "shift+tab". */
  press(key: string, window: Size): void;
  close?(): Promise<void> | void;
}

const stack: { screen: Screen; onLeft(closing?: Promise<void> | void): void }[] = [];
let isDue = false;
let isLeft = false;

/** `paint` is set while the screens have the terminal. */
export const terminal: { keyboard?: ReadStream; paint?: () => void } = {};

/** Changes that come together, as from a key held down, are drawn once. */
export function redraw(): void {
  if (isDue) return;
  isDue = true;
  setImmediate(() => {
    isDue = false;
    terminal.paint?.();
  });
}

export const drawScreen: Screen['draw'] = (window) => stack.at(-1)!.screen.draw(window);

export function pressKey(key: string, window: Size): void {
  if (!isLeft) stack.at(-1)!.screen.press(key, window);
  redraw();
}

export const wayOut = (): string => (stack.length > 1 ? 'menu' : 'quit');

/** Puts a screen on top, and resolves when the user has left it. */
export function openScreen(screen: Screen): Promise<void> {
  redraw();
  return new Promise((onLeft) => stack.push({ screen, onLeft }));
}

export function replaceScreen(screen: Screen): void {
  stack.at(-1)!.screen = screen;
  redraw();
}

/** The last screen stays until `closeScreens`, so that it closes with the terminal given back. */
export function leaveScreen(): void {
  isLeft = stack.length === 1;
  if (isLeft) return stack[0]!.onLeft();
  const { screen, onLeft } = stack.pop()!;
  onLeft(screen.close?.());
}

export async function closeScreens(): Promise<void> {
  for (const { screen } of stack.splice(0)) await screen.close?.();
}
