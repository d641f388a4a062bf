import { SANDBOX_LIMITS } from '@robotwar/sandbox';
import type { Usage } from './code.ts';

function passes(used: (() => number) | undefined, amount: number): () => boolean {
  if (used === undefined || amount === Infinity) return () => false;
  const end = used() + amount;
  return () => used() > end;
}

/**
 * In the sandbox a budget is counted in fuel, and so ends at the same turn on any machine.
 * A program's is counted in CPU time, which a pause or a busy machine does not use.
 * It may also sleep for as long as its budget, and that goes by the clock.
 */
export function startBudget(
  seconds: number,
  usage: Usage,
): Record<'isSpent' | 'hasOverslept', () => boolean> {
  const hasWorked = usage.fuelBurnt
    ? passes(usage.fuelBurnt, seconds * SANDBOX_LIMITS.fuelPerSecond)
    : passes(usage.workSeconds, seconds);
  const hasOverslept = passes(usage.idleSeconds, seconds);
  return { isSpent: () => hasWorked() || hasOverslept(), hasOverslept };
}
