// The battle as a trace tells it, right or wrong.
import { LIMITS } from '../model/limits.ts';
import { NEIGHBOURS, type Point } from '../model/offsets.ts';
import type { TracedType } from './robot-types.ts';
import type { Verb } from './trace.ts';

export class TracedRobot {
  x = 0;
  y = 0;
  isOnField = false;
  deaths = 0;
  /** Whether it lost its last life so far by destroying itself. */
  hasDestructed = false;
  /** A type of the author's own may have changed its lives. */
  hasBeenOwnType = false;
  hasEarnedUpgrade = false;

  constructor(
    readonly name: string,
    readonly index: number,
    readonly starter: TracedType,
    public type = starter,
  ) {}
}

/** Its cell is the one aimed at, or the victim's. */
export interface Action extends Point {
  readonly verb: Verb;
  readonly line: number;
  readonly robot: TracedRobot;
  /** The robot's type and cell just before. */
  readonly type: TracedType;
  readonly from: Point;
  /** The victim, or another robot that stood on the cell. */
  readonly target: TracedRobot | undefined;
}

/** A turn is judged when it is over, since `@kill` may stand anywhere in it. */
export interface Turn {
  readonly robot: TracedRobot;
  readonly line: number;
  readonly actions: Action[];
  /** Its type, and the enemies next to it, at its first action. */
  type: TracedType;
  neighbours: readonly TracedRobot[];
  /** An upgrade, a destruction or the end may have left some of it undone. */
  isCutShort: boolean;
}

/** A check follows a battle, and hears of each thing after the board has changed. */
export interface Check {
  /** `before` is its type until now, if this is a re-entry. */
  enter?(robot: TracedRobot, before: TracedType | undefined): void;
  beginTurn?(turn: Turn): void;
  /** Also hears of what is done out of turn. */
  act?(action: Action): void;
  endTurn?(turn: Turn): void;
  endStep?(): void;
  destroy?(robot: TracedRobot): void;
  upgrade?(robot: TracedRobot, before: TracedType): void;
  /** Only at `@end`. */
  end?(): void;
  /** Also if the trace was cut off. */
  finish?(): void;
}

export const cellText = ({ x, y }: Point): string => `(${x}, ${y})`;
export const isSameCell = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const movesBetween = (a: Point, b: Point): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
export const isInRange = ({ x, y, from }: Action, { range }: TracedType): boolean =>
  range.covers(x - from.x, y - from.y);

export function actionsOf({ actions }: Turn, verb: Verb): Action[] {
  return actions.filter((action) => action.verb === verb);
}

/** Only cells outside the field share a key. */
const keyOf = ({ x, y }: Point): number => y * (LIMITS.side + 1) + x;

export class Board {
  width = 0;
  height = 0;
  /** Of the event at hand. */
  line = 0;
  /** Counted from 1, however the simulator counts. */
  step = 0;
  /** The simulator's own number for it. */
  stepNumber: number | undefined;
  /** The last step in which a robot had a turn. */
  playedStep = 0;
  /** The turns so far, and the same in rounds. */
  turns = 0;
  rounds = 0;
  turn: Turn | undefined;
  printsTurns = false;
  onField = 0;
  readonly robots = new Map<string, TracedRobot>();
  /** A mistake has left it unclear whether these are on the field. They cause no second finding. */
  readonly unsure = new Set<TracedRobot>();
  readonly #cells = new Map<number, Set<TracedRobot>>();

  contains({ x, y }: Point, origin: number): boolean {
    return x >= origin && y >= origin && x < this.width + origin && y < this.height + origin;
  }

  robotAt(cell: Point, besides?: TracedRobot): TracedRobot | undefined {
    for (const robot of this.#cells.get(keyOf(cell)) ?? [])
      if (robot !== besides && isSameCell(robot, cell)) return robot;
    return undefined;
  }

  neighboursOf({ x, y }: Point): TracedRobot[] {
    const around = NEIGHBOURS.map(({ dx, dy }) => this.robotAt({ x: x + dx, y: y + dy }));
    return around.filter((robot) => robot !== undefined);
  }

  /** Whether the assignment's rules tell what an attack does to this robot. */
  isPlainTarget(robot: TracedRobot): boolean {
    const { edition, upgrades } = robot.type;
    return edition !== undefined && !upgrades.includes('HideBot') && !this.unsure.has(robot);
  }

  put(robot: TracedRobot, { x, y }: Point): void {
    this.lift(robot);
    Object.assign(robot, { x, y, isOnField: true });
    this.onField++;
    this.#cells.set(keyOf(robot), (this.#cells.get(keyOf(robot)) ?? new Set()).add(robot));
  }

  lift(robot: TracedRobot): void {
    if (!robot.isOnField) return;
    robot.isOnField = false;
    this.onField--;
    const robots = this.#cells.get(keyOf(robot))!;
    if (robots.delete(robot) && robots.size === 0) this.#cells.delete(keyOf(robot));
  }
}
