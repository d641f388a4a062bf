import type { Action } from '../game/actions.ts';
import { beliefsOf, type Beliefs } from '../inference/beliefs.ts';
import { bestPlan } from '../agents/best/best-agent.ts';
import type { Game } from '../game/game.ts';
import { cellName } from '../game/rules.ts';
import { knowledgeOf, type Knowledge } from '../inference/knowledge.ts';
import type { Plan } from '../agents/planning-agent.ts';
import { routesOf } from '../inference/routes.ts';
import { extentOf } from './view.ts';

/** What `best` would do in the player's place, and what it sees. */
export interface Advice extends Plan {
  /** The next action: the first of the plan. */
  readonly action: Action;
  /** With the same cells, in the same order, as the game's view under fog. */
  readonly beliefs: Beliefs;
}

/** `best` gives up by climbing out, which a menu without that action does not let a person do. */
function planWithoutExit(knowledge: Knowledge, beliefs: Beliefs): Plan {
  // A person has no limit on actions, and here an agent gains nothing by heeding it.
  const plan = bestPlan(knowledge, Infinity);
  if (!plan.actions.includes('climb')) return plan;
  const routes = routesOf(knowledge, beliefs);
  const target = routes.nearest(beliefs.cells.filter((cell) => !knowledge.visitAt(cell)))!;
  const why =
    'The gold is out of reach: every way on is deadly. Start a new cave, ' +
    `or end this game by stepping into ${cellName(target, knowledge.rules)}.`;
  return { actions: routes.walkTo(target), target: { x: target.x, y: target.y }, why };
}

/** Uses only what the player has sensed. Undefined once the game is over. */
export function advise(game: Game): Advice | undefined {
  if (game.isOver) return undefined;
  const knowledge = knowledgeOf(game);
  const { width, height } = extentOf(knowledge);
  const all = beliefsOf(knowledge);
  const cells = all.cells.filter(({ x, y }) => x < width && y < height);
  const beliefs = { ...all, width, height, cells };
  const canClimb = game.rules.actions.includes('climb');
  const plan = canClimb ? bestPlan(knowledge) : planWithoutExit(knowledge, beliefs);
  return { ...plan, action: plan.actions[0]!, beliefs };
}
