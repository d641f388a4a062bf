import { counted } from '@robotwar/core/internal/support';
import type { Action } from '../../game/actions.ts';
import { beliefLookup } from '../../inference/beliefs.ts';
import { nextSafeCell } from './exploration.ts';
import { EXIT, type Cell } from '../../game/geometry.ts';
import type { Knowledge } from '../../inference/knowledge.ts';
import { percent } from '../../game/messages.ts';
import { PlanningAgent, type Plan } from '../planning-agent.ts';
import { routesOf } from '../../inference/routes.ts';
import { cellName } from '../../game/rules.ts';
import { ROUNDING } from '../../solver/search.ts';
import { perfectPlan } from '../../solver/solver.ts';
import { cellAt, START, type CellIndex } from '../../inference/cell-index.ts';
import { PlanningContext } from './planning-context.ts';
import { bestRiskyStep, listRiskySteps, type RiskyStep } from './risky-steps.ts';

/** A plan that ends in a step or a shot, and what it is for. */
function planFor(
  actions: readonly Action[],
  target: Cell,
  { knowledge, posterior }: PlanningContext,
  outlook = '',
): Plan {
  const name = cellName(target, knowledge.rules);
  const { verdict, reason, wumpus } = beliefLookup(posterior)(target);
  const step =
    verdict === 'safe' ? `Explore ${name}, which is ${reason}.` : `Try ${name}, at ${reason}.`;
  const shot = `Shoot at ${name} (Wumpus: ${percent(wumpus)}): hit or miss, no live Wumpus is left there.`;
  const caveat = posterior.isExact ? '' : ' The chances of pits are estimates here.';
  return { actions, target, why: (actions.at(-1) === 'shoot' ? shot : step) + outlook + caveat };
}

function planStep(step: RiskyStep, context: PlanningContext, outlook?: string): Plan {
  const walk = context.routes.actionsTo(step.arrival);
  const actions = step.shootsFirst ? walk.with(-1, 'shoot') : walk;
  return planFor(actions, cellAt(step.arrival >> 2), context, outlook);
}

/** The shortest way to a visited cell, cutting through any cell that is sure to be safe. */
function planWalk(target: Cell, action: Action, why: string, context: PlanningContext): Plan {
  const { inside, risk, clues } = context.posterior;
  const isSafe = (cell: CellIndex): boolean => inside[cell] === 1 && risk[cell] === 0;
  const walk = routesOf(context.knowledge, clues.extent, isSafe).walkTo(target);
  return { actions: [...walk, action], target, why };
}

/** Where death costs nothing, any chance beats giving up. */
function planWithNothingToLose(context: PlanningContext): Plan | undefined {
  const perfect = perfectPlan(context.knowledge);
  if (perfect && perfect.value > 0) {
    const outlook = ` Chance to win: ${percent(perfect.value > 1 - ROUNDING ? 1 : perfect.value)}.`;
    return planFor(perfect.actions, perfect.target, context, outlook);
  }
  const [safest] = listRiskySteps(context);
  return safest && planStep(safest, context);
}

function planForPoints(context: PlanningContext): Plan | undefined {
  const { routes, knowledge } = context;
  const safe = nextSafeCell(context);
  if (safe) return planFor(routes.walkTo(cellAt(safe)), cellAt(safe), context);
  const best = bestRiskyStep(context);
  const leaving = -knowledge.rules.actionCost * (routes.costToCell(START) + 1);
  if (!best || best.value <= leaving) return undefined;
  const gain = Math.ceil(best.value - leaving);
  const outlook = ` That should beat leaving by about ${counted(gain, 'point')}.`;
  return planStep(best, context, outlook);
}

/** What `best` does next. It depends on nothing but what is known. */
export function bestPlan(knowledge: Knowledge, maxActions?: number): Plan {
  const context = new PlanningContext(knowledge, maxActions);
  if (knowledge.hasGold) return planWalk(EXIT, 'climb', 'Carry the gold home.', context);
  if (knowledge.gold) return planWalk(knowledge.gold, 'grab', 'Grab the gold.', context);
  const plan =
    knowledge.rules.deathCost === 0 ? planWithNothingToLose(context) : planForPoints(context);
  return (
    plan ?? planWalk(EXIT, 'climb', 'Go home and climb out: nothing left is worth a try.', context)
  );
}

/** Plays the course game perfectly, and the others on expected score. */
export class BestAgent extends PlanningAgent {
  protected plan(knowledge: Knowledge): Plan {
    return bestPlan(knowledge);
  }
}
