import { counted, withCommas } from '@robotwar/core/internal/support';
import { SANDBOX_LIMITS } from '@robotwar/sandbox';

/**
 * Tells when a budget is used up. In the sandbox it is counted in fuel, and so ends at the same turn
 * on any machine. A program's goes by the clock.
 */
export function startBudget(seconds: number, fuelBurnt: (() => number) | undefined): () => boolean {
  if (fuelBurnt) return () => fuelBurnt() > seconds * SANDBOX_LIMITS.fuelPerSecond;
  const end = performance.now() + 1000 * seconds;
  return () => performance.now() > end;
}

export function describeStop(
  cause: string,
  { played, games }: { played: number; games: number },
): string | null {
  if (played === games) return null;
  return `it ${cause} after ${withCommas(played)} of ${counted(games, 'game')}, and the others count as lost`;
}
