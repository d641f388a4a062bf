import { NEIGHBOURS, type Point } from '../../model/offsets.ts';
import { actionsOf, cellText, isSameCell } from '../board.ts';
import type { Action, Board, Check, TracedRobot } from '../board.ts';
import type { Findings } from '../findings.ts';
import { readingsOf, type Reading } from '../readings.ts';

// Directions are indexes into NEIGHBOURS, and go round.
const UPS: Readonly<Record<string, number>> = { 'y-1': 0, 'x+1': 2, 'y+1': 4, 'x-1': 6 };
const FIRST_SHOT = readingsOf(['up', 'clockwise', 'origin']);
const LATER_SHOT = readingsOf(['clockwise', 'origin']);

function towards({ x, y }: Point, direction: number): Point {
  const { dx, dy } = NEIGHBOURS[direction % NEIGHBOURS.length]!;
  return { x: x + dx, y: y + dy };
}

/** BlueThunder starts with up and circles one way. It may pass over cells off the field. */
export function checkBlueThunder(board: Board, findings: Findings): Check {
  /** The direction of each one's last shot. `null` if its next may go anywhere. */
  const aims = new Map<TracedRobot, number | null>();

  function isDue(shot: Action, last: number | undefined, under: Reading): boolean {
    const sense = under.clockwise === 'x-to-y' ? 1 : NEIGHBOURS.length - 1;
    for (let next = last === undefined ? UPS[under.up!]! : last + sense; ; next += sense) {
      if (isSameCell(shot, towards(shot.from, next))) return true;
      if (board.contains(towards(shot.from, next), Number(under.origin))) return false;
    }
  }

  return {
    enter: (robot, before) => void (before && aims.set(robot, null)),
    upgrade: (robot) => void aims.set(robot, null),
    endTurn(turn) {
      if (turn.type.name !== 'BlueThunder' || turn.type.edition === undefined) return;
      const { robot } = turn;
      const [shot, second] = actionsOf(turn, 'fire');
      const aim = NEIGHBOURS.findIndex(
        (_, way) => shot && isSameCell(shot, towards(shot.from, way)),
      );
      const last = aims.get(robot);
      // A turn without exactly one shot at a neighbour has a finding of its own, or passes a cell.
      if (!shot || aim < 0 || second || robot.hasEarnedUpgrade) return void aims.set(robot, null);
      aims.set(robot, aim);
      if (last === null) return;
      const when = last === undefined ? 'first' : `after ${cellText(towards(shot.from, last))}`;
      const text = `fires at ${cellText(shot)} ${when}`;
      for (const under of last === undefined ? FIRST_SHOT : LATER_SHOT)
        if (!isDue(shot, last, under)) findings.add('shots.circle', shot, text, under);
    },
  };
}
