import type { BattleEvent } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';
import type { WallMap } from '../model/walls.ts';

/**
 * Robots take turns, but a view shows them all at once. Beats keep what must stay in order: a
 * robot's own actions, and an attack and what its target does. Shots have the even beats, and
 * moves the odd ones.
 */
interface Timed {
  readonly robot: number;
  readonly beat: number;
}

/** Something that a robot sent from where it then stood: a shot, or itself. */
export interface Path extends Timed {
  readonly from: Point;
  readonly to: Point;
}

/** One that a wall stopped ends at that wall. */
export interface Shot extends Path {
  readonly hit: boolean;
}

export interface Move extends Path {
  readonly isJump: boolean;
}

/** Something that happened to a robot, and the cell where it did. */
export type Incident = Point & Timed;

/** Its robot is the target. One that destroys itself is its own attacker. */
export interface Attack extends Incident {
  readonly attacker: number;
}

/** What happened in a step, for a view to draw without knowing the order of a turn. */
export class StepSummary {
  /** By robot, from where it began or entered to where it last moved or jumped. */
  readonly moves = new Map<number, Move>();
  /** Jumps for a cell that was taken, and steps onto a hidden robot. */
  readonly blocked: Move[] = [];
  readonly entered = new Set<number>();
  readonly shots: Shot[] = [];
  readonly kills: Attack[] = [];
  /** Attacks on a robot that it survived. */
  readonly misses: Attack[] = [];
  readonly upgrades: Incident[] = [];
  readonly scouts: Incident[] = [];
  /** The robots that used the radio. */
  readonly senders = new Set<number>();
}

const [SHOT, MOVE] = [0, 1];

const cellOf = ({ x, y }: Point): Point => ({ x, y });

/** `before` has each robot's cell before the first event. */
export function summarizeStep(
  before: readonly Point[],
  events: Iterable<BattleEvent>,
  walls?: WallMap,
): StepSummary {
  const summary = new StepSummary();
  const { moves, blocked, entered, shots, kills, misses, upgrades, scouts } = summary;
  const cells = before.map(cellOf);
  const beats = before.map(() => 0);

  /** Brings robots to the first beat of a kind that none of them has passed. */
  const advance = (kind: number, robot: number, other = robot): number => {
    const latest = Math.max(beats[robot]!, beats[other]!);
    return (beats[robot] = beats[other] = latest + ((latest + kind) % 2));
  };

  for (const event of events) {
    if (!('robot' in event)) continue;
    const { type, robot } = event;
    const from = cells[robot]!;
    const here = (): Incident => ({ robot, ...from, beat: beats[robot]! });
    if (type === 'enter') {
      entered.add(robot);
      cells[robot] = cellOf(event);
    } else if (type === 'move' || type === 'jump') {
      const to = cellOf(event);
      const move = { robot, from, to, beat: advance(MOVE, robot), isJump: type === 'jump' };
      if (type === 'jump' && !event.landed) blocked.push(move);
      else {
        moves.set(robot, { ...move, from: moves.get(robot)?.from ?? from });
        cells[robot] = to;
      }
    } else if (type === 'fire') {
      const wall = walls?.firstOnLine(from.x, from.y, event.x - from.x, event.y - from.y);
      const to = wall ?? cellOf(event);
      shots.push({ robot, from, to, hit: event.hit, beat: advance(SHOT, robot) });
    } else if (type === 'kill' || type === 'miss') {
      const target = type === 'kill' ? event.victim : event.target;
      const beat = advance(event.by === 'shot' ? SHOT : MOVE, robot, target);
      const to = cellOf(event);
      (type === 'kill' ? kills : misses).push({ robot: target, attacker: robot, ...to, beat });
      // Only now is it known whom the last shot has to wait for.
      if (event.by === 'shot' && shots.length > 0) shots.push({ ...shots.pop()!, beat });
      else if (type === 'miss') blocked.push({ robot, from, to, beat, isJump: false });
    } else if (type === 'self-destruct') kills.push({ ...here(), attacker: robot });
    else if (type === 'upgrade') upgrades.push(here());
    else if (type === 'scout') scouts.push(here());
    else if (type === 'send') summary.senders.add(robot);
  }
  return summary;
}
