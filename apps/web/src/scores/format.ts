import { counted, percent } from '@robotwar/core/internal/support';
import { RULES, type Rules } from '@robotwar/wumpus';
import { describeResult, hasPoints } from '@robotwar/wumpus/internal/game';
import type { ScoreSetup } from '../workers/score-tasks.ts';

/** Only some rules of Wumpus World give points. Any other score is a share of the games. */
export function formatFor({ caves }: Pick<ScoreSetup, 'caves'>): (score: number) => string {
  return caves && hasPoints(RULES[caves.rules]) ? (score) => score.toFixed(1) : percent;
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
