import { ACTIONS, MENU_ACTIONS, type Action } from './actions.ts';
import type { Cell, Direction } from './geometry.ts';

export const RULES_NAMES = ['course', 'textbook', 'uci'] as const;

export type RulesName = (typeof RULES_NAMES)[number];

/** A rule set: everything in which the three games differ. */
export interface Rules {
  readonly name: RulesName;
  /** The actions on the game's menu. */
  readonly actions: readonly Action[];
  readonly facing: Direction;
  readonly arrows: number;
  /** The number of the first row and column in files and messages. */
  readonly origin: 0 | 1;
  /** Whether reaching the gold wins, or it must be grabbed and carried out. */
  readonly goldWinsAtOnce: boolean;
  readonly stenchOnWumpus: boolean;
  readonly sizeIsKnown: boolean;
  /** Each side of a random cave is uniform from `shortestSide` to `longestSide`. */
  readonly shortestSide: number;
  readonly longestSide: number;
  /** Each cell's chance of a pit. Without it there is one pit, and no two things share a cell. */
  readonly pitChance?: number;
  readonly actionCost: number;
  /** On top of the action's own cost. */
  readonly arrowCost: number;
  readonly deathCost: number;
  readonly winReward: number;
  readonly maxActions: number;
  /** The game ends when the score falls below this. */
  readonly lowestScore?: number;
}

const course: Rules = {
  name: 'course',
  actions: Object.freeze(MENU_ACTIONS),
  facing: 'up',
  arrows: 3,
  origin: 0,
  goldWinsAtOnce: true,
  stenchOnWumpus: false,
  sizeIsKnown: true,
  shortestSide: 4,
  longestSide: 4,
  actionCost: 0,
  arrowCost: 0,
  deathCost: 0,
  winReward: 1,
  maxActions: 1000,
};

const textbook: Rules = {
  name: 'textbook',
  actions: ACTIONS,
  facing: 'right',
  arrows: 1,
  origin: 1,
  goldWinsAtOnce: false,
  stenchOnWumpus: true,
  sizeIsKnown: true,
  shortestSide: 4,
  longestSide: 4,
  pitChance: 0.2,
  actionCost: 1,
  arrowCost: 9,
  deathCost: 1000,
  winReward: 1000,
  maxActions: 1000,
};

// Frozen, because agents are handed these very objects.
export const RULES: Readonly<Record<RulesName, Rules>> = Object.freeze({
  course: Object.freeze(course),
  textbook: Object.freeze(textbook),
  uci: Object.freeze({
    ...textbook,
    name: 'uci',
    origin: 0,
    sizeIsKnown: false,
    longestSide: 7,
    arrowCost: 10,
    maxActions: 1001,
    lowestScore: -1000,
  }),
});

export function rulesNamed(name: RulesName): Rules {
  if (!RULES_NAMES.includes(name)) {
    throw new RangeError(`the rule sets are ${RULES_NAMES.join(', ')}, not ${String(name)}`);
  }
  return RULES[name];
}

/** "[0,1]", counted as the rule set's own files count. */
export function cellName({ x, y }: Cell, { origin }: Rules): string {
  return `[${x + origin},${y + origin}]`;
}
