import { Random } from '@robotwar/core';
import { addValue, emptyTally, summarize } from '@robotwar/core/internal/support';
import { Rollout } from './rollout.ts';
import type { Pose } from '../../inference/routes.ts';
import type { PlanningContext } from './planning-context.ts';

/** A step beyond the visited cells, perhaps behind an arrow. */
export interface RiskyStep {
  readonly arrival: Pose;
  readonly shootsFirst: boolean;
  /** Of dying by that step. */
  readonly risk: number;
  /** The actions that it takes. */
  readonly distance: number;
}

const MOST_STEPS = 6;
const MOST_CAVES = 300;
/** Sampled caves times their cells. Counting, and not the clock, bounds the work. */
const WORK = 15_000;

/** Every risky step that is not certain death: the safest first, and of those the nearest. */
export function listRiskySteps(context: PlanningContext): RiskyStep[] {
  const { frontier, posterior, routes, knowledge } = context;
  const steps: RiskyStep[] = [];
  for (const cell of frontier) {
    const add = (arrival: Pose, shootsFirst: boolean, risk: number): void => {
      const distance = routes.costTo(arrival) + (shootsFirst ? 1 : 0);
      if (risk < 1 && distance < Infinity) steps.push({ arrival, shootsFirst, risk, distance });
    };
    add(routes.arrivalAt(cell), false, posterior.risk[cell]!);
    if (knowledge.arrows > 0 && knowledge.wumpusIsAlive && posterior.wumpus[cell]! > 0) {
      for (let pose = 4 * cell; pose < 4 * cell + 4; pose++) add(pose, true, posterior.pit[cell]!);
    }
  }
  return steps.sort((a, b) => a.risk - b.risk || a.distance - b.distance);
}

/** For each step, the mean points after surviving it, over the same sampled caves. */
function lookAhead(steps: readonly RiskyStep[], context: PlanningContext): number[] {
  const { clues, scattered } = context.posterior;
  const count = Math.min(MOST_CAVES, Math.ceil(WORK / (clues.extent.width * clues.extent.height)));
  const rollout = new Rollout(context);
  const tallies = steps.map(emptyTally);
  // Always the same stream, so that the same knowledge always leads to the same plan.
  for (const cave of scattered!.sample(count, new Random(0))) {
    steps.forEach(({ arrival, shootsFirst }, i) => {
      const points = rollout.play(cave, arrival, shootsFirst);
      if (points !== undefined) addValue(tallies[i]!, points);
    });
  }
  return tallies.map((tally) => summarize(tally).mean);
}

type ValuedStep = RiskyStep & { readonly value: number };

/** The risky step that promises most, with its estimated points to the end of the game. */
export function bestRiskyStep(context: PlanningContext): ValuedStep | undefined {
  const { actionCost, arrowCost, deathCost, winReward } = context.knowledge.rules;
  const steps = listRiskySteps(context)
    .filter(({ risk }) => (1 - risk) * winReward > risk * deathCost)
    .slice(0, MOST_STEPS);
  if (steps.length === 0) return undefined;
  const prospects = lookAhead(steps, context);
  return steps
    .map((step, i) => {
      const { arrival, shootsFirst, risk, distance } = step;
      const onward = prospects[i]! - actionCost * (context.wayHome(arrival >> 2) + 1);
      const outlay = actionCost * distance + (shootsFirst ? arrowCost : 0);
      return { ...step, value: (1 - risk) * onward - risk * deathCost - outlay };
    })
    .reduce((best, other) => (other.value > best.value ? other : best));
}
