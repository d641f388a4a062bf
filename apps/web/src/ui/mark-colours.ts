import type { MarkColour } from '@robotwar/core';

/** They are laid on thinly, so the same ones suit both themes. */
export const MARK_PAINTS: Readonly<Record<MarkColour, string>> = {
  red: '#e5342a',
  orange: '#f28a1a',
  yellow: '#e8cf22',
  green: '#2fae55',
  blue: '#2f8de5',
  purple: '#a05be0',
  grey: '#8a8f99',
};
