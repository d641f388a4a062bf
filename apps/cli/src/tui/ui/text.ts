import { printable } from '@robotwar/core/internal/support';
import truncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { styled, widthOf } from '../../io/text.ts';

/** In the terminal's columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

// These take no column on a terminal but one in Ink's layout. Emoji need the two exceptions.
const INVISIBLE = /^\p{M}+|(?!\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;

export const dim = (text: string): string => styled('dim', text);
export const bold = (text: string): string => styled('bold', text);
export const keyCap = (keys: string): string => styled(['bold', 'cyan'], keys);

/** Users' text, made fit to draw. */
export function plain(text: string): string {
  return printable(text).replace(INVISIBLE, '');
}

export function clip(text: string, width: number): string {
  return widthOf(text) <= width ? text : truncate(text, Math.max(0, width));
}

/** The text at exactly this width. */
export function fit(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - widthOf(clipped)));
}

export function centred(text: string, width: number): string {
  return fit(' '.repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

/** One text at each end of a line. The left one gives way. */
export function spread(left: string, right: string, width: number): string {
  return `${fit(left, width - widthOf(right) - 1)} ${right}`;
}

export function wrap(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The first of `shown` places out of `total` that keep `focus` near their middle. */
export function scrollTo(focus: number, shown: number, total: number): number {
  return clamp(focus - (shown >> 1), 0, total - shown);
}
