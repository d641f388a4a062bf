import type { Mark, MarkColour } from '@robotwar/core';
import type { Style } from '../../io/text.ts';

const STYLES = {
  red: 'redBright',
  orange: 'yellow',
  yellow: 'yellowBright',
  green: 'green',
  blue: 'blueBright',
  purple: 'magenta',
  grey: 'gray',
} as const satisfies Record<MarkColour, Style>;

/** A mark in at most so many columns, each character of which takes one. */
export function markPicture(
  { text = '', colour }: Mark,
  columns: number,
): { text: string; style: Style } {
  const narrow = String(text).replace(/[^ -~…]/gu, '?');
  const shown = narrow.length > columns ? narrow.replace(/^0\./, '.') : narrow;
  // A number that is cut would be another number.
  const fitting = shown.length > columns && /^-?\d/.test(shown) ? '#' : shown.slice(0, columns);
  return { text: fitting || '■', style: colour ? STYLES[colour] : 'cyan' };
}
