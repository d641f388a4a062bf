import type { Diagnostic } from '@robotwar/core';
import { sourceLines, spanOf } from '@robotwar/core/internal/support';

/** Things, percepts, the agent and empty cells, as various courses draw them. */
const ROW = /^[-._*+|,;:'"[\]\s\dWGPABSEHOX]+$/i;
const LEAST_ROWS = 3;

/**
 * The error for a cave that is drawn in letters. None is read: courses differ on which way is up,
 * where the start is and how many Wumpuses there are.
 */
export function letterGridError(text: string): Diagnostic | undefined {
  const rows = [...sourceLines(text)].filter(
    ({ content }) =>
      ROW.test(content) &&
      // "W 2 3" places a thing, and "10" gives a size.
      !/^\s*[a-z]?[\s,;:]*\d{1,2}([\s,;]+\d{1,2})?\s*$/i.test(content) &&
      content.replace(/\s/g, '').length >= LEAST_ROWS,
  );
  if (rows.length < LEAST_ROWS || !rows.some(({ content }) => /[WGP]/i.test(content))) {
    return undefined;
  }
  return {
    severity: 'error',
    message: 'this looks like a grid of letters, which every course draws in its own way',
    hint:
      'list the cells instead, with one Wumpus and [1,1] as the start at the bottom left: ' +
      'size 4 wumpus 1 3 gold 2 3 pit 3 1 pit 3 3',
    ...spanOf(rows[0]!),
  };
}
