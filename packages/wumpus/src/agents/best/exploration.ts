import { START, STEPS, type CellIndex } from '../../inference/cell-index.ts';
import type { PlanningContext } from './planning-context.ts';

// These choose among cells that are about equally near. In actions, fitted on generated worlds.
/** For each action from the exit: what is near it can be seen on the way back. */
const FAR_FROM_HOME = -0.05;
/** For each safe neighbour still to visit: dead ends first, or they need a trip of their own. */
const SAFE_NEIGHBOUR = 0.3;
/** For a cell straight ahead, which would need no turn. */
const OPEN_AHEAD = -0.3;
/** For each doubtful neighbour at the edge of the known, which this cell may prove safe. */
const DOUBTFUL_NEIGHBOUR = -0.4;

function priceOf(cell: CellIndex, context: PlanningContext): number {
  const { routes, posterior } = context;
  const { inside, risk, clues } = posterior;
  const arrival = routes.arrivalAt(cell);
  let price = routes.costTo(arrival) + FAR_FROM_HOME * context.wayHome(cell);
  STEPS.forEach((step, direction) => {
    const next = cell + step;
    if (clues.visited[next]) return;
    const open = inside[next]! - risk[next]!;
    if (direction === (arrival & 3)) price += OPEN_AHEAD * open;
    if (risk[next] === 0) price += SAFE_NEIGHBOUR * open;
    else if (routes.costToCell(next) < Infinity) price += DOUBTFUL_NEIGHBOUR * open;
  });
  return price;
}

/** The safe cell to explore next, among those whose own chance of gold pays for the detour. */
export function nextSafeCell(context: PlanningContext): CellIndex | undefined {
  const { posterior, routes, knowledge } = context;
  const { actionCost, winReward } = knowledge.rules;
  const leaving = routes.costToCell(START);
  const pays = (cell: CellIndex): boolean => {
    const detour = routes.costToCell(cell) + context.wayHome(cell) - leaving;
    return posterior.gold[cell]! * winReward >= actionCost * detour;
  };
  return context.frontier
    .filter((cell) => posterior.risk[cell] === 0 && pays(cell))
    .map((cell) => ({ cell, price: priceOf(cell, context) }))
    .sort((a, b) => a.price - b.price)[0]?.cell;
}
