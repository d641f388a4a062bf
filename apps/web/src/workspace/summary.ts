import type { Scenario } from '@robotwar/core';
import { counted, listed } from '@robotwar/core/internal/support';
import type { Work } from '../documents/work.ts';

/** "8 robots on 18 × 11, 3 lives each", and whose code plays. */
export function summaryOf(
  { robots, width, height }: Scenario,
  lives: number,
  used: readonly Work[] = [],
): string {
  const each = counted(lives, 'life', 'lives');
  const code =
    used.length === 0 ? '' : `, with the code of ${listed(used.map(({ name }) => `“${name}”`))}`;
  return `${counted(robots.length, 'robot')} on ${width} × ${height}, ${each} each${code}`;
}
