import { ACTIONS, type Action } from '../game/actions.ts';
import { CELLS, lowestCell, situationOf, type Situation } from './bitboard.ts';
import type { Cell } from '../game/geometry.ts';
import { Knowledge } from '../inference/knowledge.ts';
import { turnedPose } from '../inference/routes.ts';
import { rulesNamed, type Rules, type RulesName } from '../game/rules.ts';
import { Search } from './search.ts';
import { COURSE_SIZE, hasCourseSize } from '../game/world.ts';

/** Values are the points still to come on average; in the course game, the chance of winning. */
export interface Analysis {
  /** Under perfect play. */
  readonly value: number;
  /** Of each action, if play is perfect after it. */
  readonly values: Readonly<Record<Action, number>>;
  /** The first action of a perfect plan. */
  readonly best: Action;
}

export interface Solution {
  readonly rules: RulesName;
  /** The best possible mean score on 4 x 4; in the course game, the chance of winning. */
  readonly value: number;
}

// One search a rule set, so that what one game works out serves all later ones.
const searches: Partial<Record<RulesName, Search>> = {};
const searchFor = (rules: Rules): Search => (searches[rules.name] ??= new Search(rules));

/** Computes the optimum for a 4 x 4 cave whose size the player knows. */
export function solve(rules: RulesName): Solution {
  const search = searchFor(rulesNamed(rules));
  let total = 0;
  let sum = 0;
  for (const stench of [false, true]) {
    for (const breeze of [false, true]) {
      const percept = { stench, breeze, glitter: false, bump: false, scream: false };
      const start = situationOf(new Knowledge(rules, percept, COURSE_SIZE));
      const weight = search.transitions.weightOf(start);
      total += weight;
      sum += weight * search.valueOf(start);
    }
  }
  return { rules, value: sum / total };
}

/**
 * Its target is the cell that is entered, shot at, grabbed from or climbed out of. Undefined unless
 * the cave is known to be 4 x 4 and the percepts fit the prior.
 */
export function perfectPlan(
  knowledge: Knowledge,
): { actions: Action[]; target: Cell; value: number } | undefined {
  if (!hasCourseSize(knowledge)) return undefined;
  const [search, now] = [searchFor(knowledge.rules), situationOf(knowledge)];
  if (!(search.transitions.weightOf(now) > 0)) return undefined;
  const { bitboard } = search;
  const { action, pose } = search.best(now);
  const end = action === 'forward' ? bitboard.ahead[pose]! : pose;
  return {
    actions: [...bitboard.actionsTo(now.visited, now.pose, pose), action],
    target: CELLS[action === 'shoot' ? lowestCell(bitboard.lines[pose]! & now.wumpus) : end >> 2]!,
    value: search.valueOf(now),
  };
}

function valueOfAction(action: Action, now: Situation, search: Search, rules: Rules): number {
  const { pose } = now;
  const after = (changes: Partial<Situation>): number =>
    search.valueOf({ ...now, ...changes }) - rules.actionCost;
  switch (action) {
    case 'forward': {
      const next = search.bitboard.ahead[pose]!;
      if (now.visited & (1 << (next >> 2))) return after({ pose: next });
      const risk = search.transitions.riskOf(now, next >> 2);
      return search.valueOfOption(now, { action, pose, risk });
    }
    case 'left':
    case 'right':
      return after({ pose: turnedPose(pose, action === 'left' ? 1 : 3) });
    case 'grab':
      return after({ hasGold: now.hasGold || now.gold === 1 << (pose >> 2) });
    case 'shoot':
    case 'climb': {
      const isPossible = action === 'shoot' ? now.arrows > 0 : pose >> 2 === 0;
      return isPossible ? search.valueOfOption(now, { action, pose, risk: 0 }) : after({});
    }
  }
}

/**
 * The exact value of every action now. Undefined unless the cave is known to be 4 x 4 and the
 * percepts fit the prior. It works out only what this position needs, and keeps that for later.
 */
export function analyze(knowledge: Knowledge): Analysis | undefined {
  const plan = perfectPlan(knowledge);
  if (!plan) return undefined;
  const [search, situation] = [searchFor(knowledge.rules), situationOf(knowledge)];
  const values = Object.fromEntries(
    ACTIONS.map((action) => [action, valueOfAction(action, situation, search, knowledge.rules)]),
  ) as Record<Action, number>;
  // A plan leaves the menu only to give up a lost game, and then any action is as good.
  const menu = knowledge.rules.actions;
  const best = menu.find((action) => action === plan.actions[0]) ?? menu[0]!;
  return { value: plan.value, values, best };
}
