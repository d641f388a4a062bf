import type { Mark, MarkColour } from '@robotwar/core';
import { DRAWING_COLOURS } from '@robotwar/core/internal/support';

/** The mark of a printed line such as "@draw 3 4 red 0.25". The engine checks it. */
export function markIn(line: string): Mark | undefined {
  const [tag, x, y, ...rest] = line.trim().split(/\s+/, 8);
  if (tag !== '@draw') return undefined;
  const colour = DRAWING_COLOURS.includes(rest[0] as MarkColour)
    ? (rest.shift() as MarkColour)
    : undefined;
  const text = rest.join(' ');
  const number = /^-?\d*\.\d+(e[+-]?\d+)?$/.test(text) ? Number(text) : undefined;
  return { x: Number(x), y: Number(y), colour, text: number ?? (text || undefined) };
}
