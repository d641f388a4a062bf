import type { BattleEvent } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';

export interface Shot {
  readonly robot: number;
  /** Where the robot stood when it fired. */
  readonly from: Point;
  readonly to: Point;
  readonly hit: boolean;
}

/** Something that happened to a robot, and the cell where it did. */
export interface Incident extends Point {
  readonly robot: number;
}

/** What happened in a step, for a view to draw without knowing the order of a turn. */
export interface StepSummary {
  /** By robot, from where it began or entered to where it last moved. */
  readonly moves: Map<number, { readonly from: Point; readonly to: Point }>;
  readonly entered: Set<number>;
  readonly shots: Shot[];
  /** The robot of a kill is its victim. */
  readonly kills: Incident[];
  readonly upgrades: Incident[];
}

/** `before` has each robot's cell before the first event. */
export function summarizeStep(
  before: readonly Point[],
  events: Iterable<BattleEvent>,
): StepSummary {
  const summary: StepSummary = {
    moves: new Map(),
    entered: new Set(),
    shots: [],
    kills: [],
    upgrades: [],
  };
  const { moves, entered, shots, kills, upgrades } = summary;
  const cellOf = ({ x, y }: Point): Point => ({ x, y });
  const cells = before.map(cellOf);
  for (const event of events) {
    if (!('robot' in event)) continue;
    const { type, robot } = event;
    const from = cells[robot]!;
    if (type === 'enter' || type === 'move') cells[robot] = cellOf(event);
    if (type === 'enter') entered.add(robot);
    else if (type === 'move')
      moves.set(robot, { from: moves.get(robot)?.from ?? from, to: cellOf(event) });
    else if (type === 'fire') shots.push({ robot, from, to: cellOf(event), hit: event.hit });
    else if (type === 'kill') kills.push({ robot: event.victim, ...cellOf(event) });
    else if (type === 'upgrade') upgrades.push({ robot, ...from });
  }
  return summary;
}
