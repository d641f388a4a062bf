import { counted } from '@robotwar/core/internal/support';
import type { Action } from '../../game/actions.ts';
import { believer } from '../../inference/beliefs.ts';
import { nextSafeSpot } from './exploration.ts';
import type { Cell } from '../../game/geometry.ts';
import type { Knowledge } from '../../inference/knowledge.ts';
import { percent } from '../../game/messages.ts';
import { PlanningAgent, type Plan } from '../planning-agent.ts';
import { Routes } from '../../inference/routes.ts';
import { cellName } from '../../game/rules.ts';
import { ROUNDING } from '../../solver/search.ts';
import { perfectPlan } from '../../solver/solver.ts';
import { cellAt, poseOf, spotOf, START, type Spot } from '../../inference/cell-index.ts';
import { Survey } from './planning-context.ts';
import { bestVenture, listVentures, type Venture } from './risky-steps.ts';

/** Says what a plan that ends in a step or a shot is for. */
function describe(actions: readonly Action[], target: Cell, survey: Survey): string {
  const { knowledge, posterior } = survey;
  const name = cellName(target, knowledge.rules);
  const { verdict, reason, wumpus } = believer(knowledge, posterior)(target);
  if (actions.at(-1) === 'shoot') {
    return `Shoot at ${name} (Wumpus: ${percent(wumpus)}): hit or miss, no live Wumpus is left there.`;
  }
  return verdict === 'safe' ? `Explore ${name}, which is ${reason}.` : `Try ${name}, at ${reason}.`;
}

function planFor(actions: readonly Action[], target: Cell, survey: Survey, outlook = ''): Plan {
  const caveat = survey.posterior.isExact ? '' : ' The chances of pits are estimates here.';
  return { actions, target, why: describe(actions, target, survey) + outlook + caveat };
}

function undertake({ arrival, shootsFirst }: Venture, survey: Survey, outlook?: string): Plan {
  const walk = survey.routes.actionsTo(arrival);
  return planFor(
    shootsFirst ? walk.with(-1, 'shoot') : walk,
    cellAt(arrival >> 2),
    survey,
    outlook,
  );
}

/** The shortest way to a visited spot, cutting through any cell that is sure to be safe. */
function errand(spot: Spot, action: Action, why: string, { knowledge, posterior }: Survey): Plan {
  const routes = new Routes(
    poseOf(knowledge.cell, knowledge.facing),
    posterior.clues.extent,
    (other) => posterior.inside[other] === 1 && posterior.risk[other] === 0,
  );
  const actions = [...routes.actionsTo(routes.arrivalAt(spot)), action];
  return { actions, target: cellAt(spot), why };
}

/** Where death costs nothing, any chance beats giving up. */
function planWithNothingToLose(survey: Survey): Plan | undefined {
  const perfect = perfectPlan(survey.knowledge);
  if (perfect && perfect.value > 0) {
    const outlook = ` Chance to win: ${percent(perfect.value > 1 - ROUNDING ? 1 : perfect.value)}.`;
    return planFor(perfect.actions, perfect.target, survey, outlook);
  }
  const [safest] = listVentures(survey);
  return safest && undertake(safest, survey);
}

function planForPoints(survey: Survey): Plan | undefined {
  const { routes, knowledge } = survey;
  const safe = nextSafeSpot(survey);
  if (safe) return planFor(routes.actionsTo(routes.arrivalAt(safe)), cellAt(safe), survey);
  const best = bestVenture(survey);
  const leaving = -knowledge.rules.actionCost * (routes.costToSpot(START) + 1);
  if (!best || best.value <= leaving) return undefined;
  const gain = Math.ceil(best.value - leaving);
  return undertake(
    best.venture,
    survey,
    ` That should beat leaving by about ${counted(gain, 'point')}.`,
  );
}

/** What `best` does next. It depends on nothing but what is known. */
export function bestPlan(knowledge: Knowledge): Plan {
  const survey = new Survey(knowledge);
  if (knowledge.hasGold) return errand(START, 'climb', 'Carry the gold home.', survey);
  if (knowledge.gold) return errand(spotOf(knowledge.gold), 'grab', 'Grab the gold.', survey);
  const plan =
    knowledge.rules.deathCost === 0 ? planWithNothingToLose(survey) : planForPoints(survey);
  return (
    plan ?? errand(START, 'climb', 'Go home and climb out: nothing left is worth a try.', survey)
  );
}

/** Plays the course game perfectly, and the others on expected score. */
export class BestAgent extends PlanningAgent {
  protected plan(knowledge: Knowledge): Plan {
    return bestPlan(knowledge);
  }
}
