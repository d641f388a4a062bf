import { NEIGHBOURS } from '../../model/offsets.ts';
import { actionsOf, cellText, ORIGINS } from '../board.ts';
import type { Action, Board, Check, TracedRobot } from '../board.ts';
import type { Findings } from '../findings.ts';
import type { Reading } from '../readings.ts';

// Directions are indexes into NEIGHBOURS.
const UPS = Object.entries({ 'y-1': 0, 'x+1': 2, 'y+1': 4, 'x-1': 6 });
const SENSES = Object.entries({ 'x-to-y': 1, 'y-to-x': NEIGHBOURS.length - 1 });

/** BlueThunder starts with up and circles one way. It may pass over cells off the field. */
export function checkBlueThunder(board: Board, findings: Findings): Check {
  /** The direction of each one's last shot. `null` if its next may go anywhere. */
  const aims = new Map<TracedRobot, number | null>();

  function leadsTo(
    { from }: Action,
    aim: number,
    due: number,
    sense: number,
    origin: number,
  ): boolean {
    for (let next = due; next % NEIGHBOURS.length !== aim; next += sense) {
      const { dx, dy } = NEIGHBOURS[next % NEIGHBOURS.length]!;
      if (board.contains({ x: from.x + dx, y: from.y + dy }, origin)) return false;
    }
    return true;
  }

  function checkAim(shot: Action, aim: number, last: number | undefined): void {
    const { robot, from } = shot;
    const message = (): string => {
      const deed = `${robot.name} fires at ${cellText(shot)}`;
      if (last === undefined) return `${deed} first.`;
      const { dx, dy } = NEIGHBOURS[last]!;
      return `${deed}, after its shot at ${cellText({ x: from.x + dx, y: from.y + dy })}.`;
    };
    for (const [clockwise, sense] of SENSES) {
      const starts: [Reading, number][] =
        last === undefined ? UPS.map(([up, due]) => [{ up }, due]) : [[{}, last + sense]];
      for (const [start, due] of starts) {
        for (const origin of ORIGINS) {
          if (leadsTo(shot, aim, due, sense, origin)) continue;
          findings.add('shots.circle', shot, message, { ...start, clockwise, origin: `${origin}` });
        }
      }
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
        ({ dx, dy }) => shot?.x === robot.x + dx && shot.y === robot.y + dy,
      );
      const last = aims.get(robot);
      // A turn without exactly one shot at a neighbour has a finding of its own, or passes a cell.
      if (aim < 0 || second || robot.hasEarnedUpgrade) return void aims.set(robot, null);
      if (last !== null) checkAim(shot!, aim, last);
      aims.set(robot, aim);
    },
  };
}
