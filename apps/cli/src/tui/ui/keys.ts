import { useStdin } from 'ink';
import { useEffect, useEffectEvent, useRef } from 'react';
import { styled } from '../../io/stdout.ts';
import { KeyNames } from './key-names.ts';
import { columnsOf, dim, type Point } from './text.ts';

/**
 * Calls the handler with the name of each key: "a", "space", "left", "shift+tab". Ink parts the
 * sequences, but its `useInput` throws on some and passes the letters of others on as keys. Its
 * emitter is not a promised part of it, so package.json holds Ink to one minor version.
 */
export function useKeys(handle: (key: string) => void): void {
  const { setRawMode, internal_eventEmitter: inputs } = useStdin();
  const onKey = useEffectEvent(handle);
  useEffect(() => {
    const names = new KeyNames();
    const onInput = (input: string): void => names.of(input).forEach((name) => onKey(name));
    setRawMode(true);
    inputs.on('input', onInput);
    return () => {
      inputs.off('input', onInput);
      setRawMode(false);
    };
  }, [inputs, setRawMode]);
}

/** The way out of a screen. */
export interface Exit {
  readonly label: 'quit' | 'menu';
  leave(): void;
}

/** A screen's keys. It is left by q, and by escape unless it has another use for that just now. */
export function useScreenKeys(
  exit: Exit,
  handle: (key: string) => void,
  needsEscape = (): boolean => false,
): void {
  const hasLeft = useRef(false);
  useKeys((key) => {
    if (hasLeft.current) return;
    hasLeft.current = key === 'q' || (key === 'escape' && !needsEscape());
    if (hasLeft.current) exit.leave();
    else handle(key);
  });
}

/** How far a key moves through a list that shows `page` lines at a time. */
export function listMove(key: string, page: number): number | undefined {
  const moves = { up: -1, down: 1, pageup: -page, pagedown: page, home: -Infinity, end: Infinity };
  return (moves as Record<string, number>)[key];
}

/** The directions in which they scroll, with y downwards. */
export const SHIFT_ARROWS: Readonly<Record<string, Point>> = {
  'shift+left': { x: -1, y: 0 },
  'shift+down': { x: 0, y: 1 },
  'shift+up': { x: 0, y: -1 },
  'shift+right': { x: 1, y: 0 },
};

export type Hint = readonly [keys: string, purpose: string];

export const keyCap = (keys: string): string => styled(['bold', 'cyan'], keys);

/** As many of the hints as fit. The last two, help and the way out, always stay. */
export function hintLine(hints: readonly Hint[], width: number): string {
  const texts = hints.map(([keys, purpose]) => `${keyCap(keys)} ${dim(purpose)}`);
  while (texts.length > 2 && columnsOf(texts.join('  ')) >= width) texts.splice(-3, 1);
  return ` ${texts.join('  ')}`;
}
