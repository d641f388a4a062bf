import { counted } from '@robotwar/core/internal/support';
import type { Rules } from '@robotwar/wumpus';
import { describeResult, hasPoints } from '@robotwar/wumpus/internal/game';

export const asPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The course game's score is its share of wins. */
export function formatFor(rules: string): (score: number) => string {
  return rules === 'course' ? asPercent : (score) => score.toFixed(1);
}

/** How a game ended. After a fault, `score` must be the one with the fault's cost. */
export function describeCaveGame(
  game: Parameters<typeof describeResult>[0] & { readonly fault?: string | null },
  rules: Rules,
): string {
  if (!game.fault) return describeResult(game, rules);
  const points = hasPoints(rules) ? ` Score: ${game.score}.` : '';
  return `The agent faulted after ${counted(game.moves.length, 'move')}, which counts as a death.${points}`;
}
