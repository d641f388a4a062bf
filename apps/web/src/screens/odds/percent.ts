import type { Interval } from '@robotwar/core/internal/support';

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}\u00a0%`;
}

export function percentRange({ low, high }: Interval): string {
  return `${(100 * low).toFixed(1)}–${percent(high)}`;
}
