import { Random } from '@robotwar/core';
import { addValue, emptyTally, summarize } from '@robotwar/core/internal/support';
import { imagineCaves } from './cave-sampler.ts';
import { Rollout } from './rollout.ts';
import type { Pose } from '../../inference/cell-index.ts';
import type { Survey } from './planning-context.ts';

/** A step beyond the visited cells, perhaps behind an arrow. */
export interface Venture {
  readonly arrival: Pose;
  readonly shootsFirst: boolean;
  /** Of dying by that step. */
  readonly risk: number;
  /** The actions that it takes. */
  readonly distance: number;
}

const MOST_VENTURES = 6;
const MOST_CAVES = 300;
/** Imagined caves times their cells. Counting, and not the clock, bounds the work. */
const WORK = 15_000;

/** Every venture that is not certain death: the safest first, and of those the nearest. */
export function listVentures({ frontier, posterior, routes, knowledge }: Survey): Venture[] {
  const ventures: Venture[] = [];
  for (const spot of frontier) {
    const add = (arrival: Pose, shootsFirst: boolean, risk: number): void => {
      const distance = routes.costTo(arrival) + (shootsFirst ? 1 : 0);
      if (risk < 1 && distance < Infinity) ventures.push({ arrival, shootsFirst, risk, distance });
    };
    add(routes.arrivalAt(spot), false, posterior.risk[spot]!);
    if (knowledge.arrows > 0 && knowledge.wumpusIsAlive && posterior.wumpus[spot]! > 0) {
      for (let pose = 4 * spot; pose < 4 * spot + 4; pose++) add(pose, true, posterior.pit[spot]!);
    }
  }
  return ventures.sort((a, b) => a.risk - b.risk || a.distance - b.distance);
}

/** For each venture, the mean points after surviving it, over the same imagined caves. */
function lookAhead(ventures: readonly Venture[], survey: Survey): number[] {
  const { clues, scattered } = survey.posterior;
  const { hypotheses, pitChance } = scattered!;
  const count = Math.min(MOST_CAVES, Math.ceil(WORK / (clues.extent.width * clues.extent.height)));
  const rollout = new Rollout(survey, pitChance);
  const tallies = ventures.map(emptyTally);
  // Always the same stream, so that the same knowledge always leads to the same plan.
  for (const cave of imagineCaves(hypotheses, clues, pitChance, count, new Random(0))) {
    ventures.forEach(({ arrival, shootsFirst }, i) => {
      const points = rollout.play(cave, arrival, shootsFirst);
      if (points !== undefined) addValue(tallies[i]!, points);
    });
  }
  return tallies.map((tally) => summarize(tally).mean);
}

/** The venture that promises most, with its estimated points to the end of the game. */
export function bestVenture(survey: Survey): { venture: Venture; value: number } | undefined {
  const { actionCost, arrowCost, deathCost, winReward } = survey.knowledge.rules;
  const ventures = listVentures(survey)
    .filter(({ risk }) => (1 - risk) * winReward > risk * deathCost)
    .slice(0, MOST_VENTURES);
  if (ventures.length === 0) return undefined;
  const prospects = lookAhead(ventures, survey);
  return ventures
    .map((venture, i) => {
      const { arrival, shootsFirst, risk, distance } = venture;
      const onward = prospects[i]! - actionCost * (survey.wayHome(arrival >> 2) + 1);
      const outlay = actionCost * distance + (shootsFirst ? arrowCost : 0);
      return { venture, value: (1 - risk) * onward - risk * deathCost - outlay };
    })
    .reduce((best, other) => (other.value > best.value ? other : best));
}
