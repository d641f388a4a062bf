import type { Scenario } from '@robotwar/core';
import { counted } from '@robotwar/core/internal/support';

/** "8 robots on 18 × 11, 3 lives each". */
export function summaryOf({ robots, width, height }: Scenario, lives: number): string {
  const each = counted(lives, 'life', 'lives');
  return `${counted(robots.length, 'robot')} on ${width} × ${height}, ${each} each`;
}
