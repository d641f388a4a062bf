import type { Action } from '../game/actions.ts';
import { visibleBeliefs, type Beliefs } from '../inference/beliefs.ts';
import { bestPlan } from '../agents/best/best-agent.ts';
import type { Game } from '../game/game.ts';
import { knowledgeOf } from '../inference/knowledge.ts';
import type { Plan } from '../agents/planning-agent.ts';

/** What `best` would do in the player's place, and what it sees. */
export interface Advice extends Plan {
  /** The next action: the first of the plan. */
  readonly action: Action;
  /** With the same cells, in the same order, as the game's view under fog. */
  readonly beliefs: Beliefs;
}

/** Uses only what the player has sensed. Undefined once the game is over. */
export function advise(game: Game): Advice | undefined {
  if (game.isOver) return undefined;
  const knowledge = knowledgeOf(game);
  const plan = bestPlan(knowledge);
  return { ...plan, action: plan.actions[0]!, beliefs: visibleBeliefs(knowledge) };
}
