import { counted } from '@robotwar/core/internal/support';
import type { Game } from '../game/game.ts';
import { hasPoints } from '../game/messages.ts';
import { faultCost } from './evaluation.ts';

/** How a game with a fault ended, with its score as evaluations and marks count it. */
export function describeFaultedGame(game: Game): string {
  const { moves, rules, score } = game;
  const ending = `The agent faulted after ${counted(moves.length, 'move')}, which counts as a death.`;
  if (!hasPoints(rules)) return ending;
  const cost = faultCost(game);
  const parts = cost === 0 ? '' : `, which is ${score} for the game and ${-cost} for the fault`;
  return `${ending} Score: ${score - cost}${parts}.`;
}
