import { START, type Spot } from './spots.ts';
import type { Survey } from './survey.ts';

function rank(spot: Spot, survey: Survey): number {
  return survey.routes.costToSpot(spot);
}

/** The safe spot to explore next, among those whose own chance of gold pays for the detour. */
export function nextSafeSpot(survey: Survey): Spot | undefined {
  const { posterior, routes, knowledge } = survey;
  const { actionCost, winReward } = knowledge.rules;
  const leaving = routes.costToSpot(START);
  let best: { spot: Spot; rank: number } | undefined;
  for (const spot of survey.frontier) {
    const detour = routes.costToSpot(spot) + survey.wayHome(spot) - leaving;
    if (posterior.risk[spot]! > 0 || posterior.gold[spot]! * winReward < actionCost * detour)
      continue;
    const candidate = { spot, rank: rank(spot, survey) };
    if (!best || candidate.rank < best.rank) best = candidate;
  }
  return best?.spot;
}
