import { Random } from '@robotwar/core';
import { imagineCaves } from './imagined-cave.ts';
import { Rollout } from './rollout.ts';
import type { Pose } from './spots.ts';
import type { Survey } from './survey.ts';

const MOST_CAVES = 300;
const ACTIONS_PER_CELL = 2.4;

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

export function bestVenture(survey: Survey): { venture: Venture; value: number } | undefined {
  const { posterior, knowledge } = survey;
  const { actionCost, arrowCost, deathCost, winReward } = knowledge.rules;
  const ventures = listVentures(survey)
    .filter(({ risk }) => (1 - risk) * winReward > risk * deathCost)
    .slice(0, MOST_VENTURES);
  if (ventures.length === 0) return undefined;

  const { hypotheses, pitChance } = posterior.scattered!;
  const { width, height } = posterior.clues.extent;
  const count = Math.min(MOST_CAVES, Math.ceil(WORK / (width * height)));
  const rollout = new Rollout(survey);
  const limit = survey.timeLeft / (2 * ACTIONS_PER_CELL);
  const tallies = ventures.map(() => ({ survived: 0, points: 0 }));
  for (const cave of imagineCaves(hypotheses, posterior.clues, pitChance, count, new Random(0))) {
    ventures.forEach(({ arrival, shootsFirst }, i) => {
      const opened = rollout.cellsOpened(cave, arrival, shootsFirst, limit);
      if (opened < 0) return;
      const found = opened / cave.goldCells;
      const spent =
        actionCost * ACTIONS_PER_CELL * opened + (rollout.usedArrow ? arrowCost + 1 : 0);
      tallies[i]!.survived++;
      tallies[i]!.points += found * winReward - spent * (1 - found / 2);
    });
  }
  return ventures
    .map((venture, i) => {
      const { arrival, shootsFirst, risk, distance } = venture;
      const { survived, points } = tallies[i]!;
      const onward =
        points / Math.max(1, survived) - actionCost * (survey.wayHome(arrival >> 2) + 1);
      const outlay = actionCost * distance + (shootsFirst ? arrowCost : 0);
      return { venture, value: (1 - risk) * onward - risk * deathCost - outlay };
    })
    .reduce((best, other) => (other.value > best.value ? other : best));
}
