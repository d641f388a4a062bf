import { SANDBOX_LIMITS } from '@robotwar/sandbox';
import type { Usage } from './code.ts';

/**
 * Tells when a budget is used up. In the sandbox it is counted in fuel, and so ends at the same turn
 * on any machine. A program's is counted in CPU time, which a pause or a busy machine does not use.
 */
export function startBudget(seconds: number, { fuelBurnt, workSeconds }: Usage): () => boolean {
  const used = fuelBurnt ?? workSeconds;
  if (used === undefined || seconds === Infinity) return () => false;
  const end = used() + seconds * (fuelBurnt ? SANDBOX_LIMITS.fuelPerSecond : 1);
  return () => used() > end;
}
