import { START, STEPS, type Spot } from '../../inference/cell-index.ts';
import type { Survey } from './planning-context.ts';

// These choose among spots that are about equally near. In actions, fitted on generated worlds.
/** For each action from the exit: what is near it can be seen on the way back. */
const FAR_FROM_HOME = -0.05;
/** For each safe neighbour still to visit: dead ends first, or they need a trip of their own. */
const SAFE_NEIGHBOUR = 0.3;
/** For a cell straight ahead, which would need no turn. */
const OPEN_AHEAD = -0.3;
/** For each doubtful neighbour at the edge of the known, which this spot may prove safe. */
const DOUBTFUL_NEIGHBOUR = -0.4;

function priceOf(spot: Spot, survey: Survey): number {
  const { routes, posterior } = survey;
  const { inside, risk, clues } = posterior;
  const arrival = routes.arrivalAt(spot);
  let price = routes.costTo(arrival) + FAR_FROM_HOME * survey.wayHome(spot);
  STEPS.forEach((step, direction) => {
    const next = spot + step;
    if (clues.visited[next]) return;
    const open = inside[next]! - risk[next]!;
    if (direction === (arrival & 3)) price += OPEN_AHEAD * open;
    if (risk[next] === 0) price += SAFE_NEIGHBOUR * open;
    else if (routes.costToSpot(next) < Infinity) price += DOUBTFUL_NEIGHBOUR * open;
  });
  return price;
}

/** The safe spot to explore next, among those whose own chance of gold pays for the detour. */
export function nextSafeSpot(survey: Survey): Spot | undefined {
  const { posterior, routes, knowledge } = survey;
  const { actionCost, winReward } = knowledge.rules;
  const leaving = routes.costToSpot(START);
  const pays = (spot: Spot): boolean => {
    const detour = routes.costToSpot(spot) + survey.wayHome(spot) - leaving;
    return posterior.gold[spot]! * winReward >= actionCost * detour;
  };
  return survey.frontier
    .filter((spot) => posterior.risk[spot] === 0 && pays(spot))
    .map((spot) => ({ spot, price: priceOf(spot, survey) }))
    .sort((a, b) => a.price - b.price)[0]?.spot;
}
