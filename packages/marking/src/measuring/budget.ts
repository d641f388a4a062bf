import { counted, withCommas } from '@robotwar/core/internal/support';
import { SANDBOX_LIMITS } from '@robotwar/sandbox';

/** What a file has used since it was loaded. */
export interface Usage {
  /** In the sandbox. */
  readonly fuelBurnt?: () => number;
  /** The CPU time of a child process. */
  readonly workSeconds?: () => number;
  /** How many of a child process's calls the clock has ended. */
  readonly clockCuts?: () => number;
}

export const wasCut = ({ clockCuts }: Usage): boolean => (clockCuts?.() ?? 0) > 0;

/**
 * Tells when a budget is used up. In the sandbox it is counted in fuel, and so ends at the same turn
 * on any machine. A program's is counted in CPU time.
 */
export function startBudget(seconds: number, { fuelBurnt, workSeconds }: Usage): () => boolean {
  if (fuelBurnt) return () => fuelBurnt() > seconds * SANDBOX_LIMITS.fuelPerSecond;
  const used = workSeconds ?? (() => performance.now() / 1000);
  const end = used() + seconds;
  return () => used() > end;
}

export function describeStop(
  cause: string,
  { played, games }: { played: number; games: number },
): string | null {
  if (played === games) return null;
  return `it ${cause} after ${withCommas(played)} of ${counted(games, 'game')}, and the others count as lost`;
}
