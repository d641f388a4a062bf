import type { Point } from '../../model/offsets.ts';
import { actionsOf, cellText, ORIGINS, type Board, type Check } from '../board.ts';
import type { TracedRobot } from '../board.ts';
import type { Findings, Place } from '../findings.ts';

/** The rules `field` and `cell`, which hold for every type. */
export function checkPlaces(board: Board, findings: Findings): Check {
  function checkInside(robot: TracedRobot, cell: Point, place: Place): void {
    for (const origin of ORIGINS) {
      if (board.contains(cell, origin)) continue;
      const last = { x: board.width + origin - 1, y: board.height + origin - 1 };
      const message = (): string =>
        `${robot.name} is at ${cellText(cell)}, but the field runs from (${origin}, ${origin}) to ${cellText(last)}.`;
      findings.add('field.outside', place, message, { origin: String(origin) });
    }
  }

  function shares(robot: TracedRobot, other: TracedRobot, deed: string, place: Place): void {
    if (board.unsure.has(other)) return;
    const message = (): string => `${robot.name} ${deed}, where ${other.name} stands.`;
    findings.add('cell.shared', place, message);
  }

  return {
    enter(robot) {
      checkInside(robot, robot, { robot });
      const other = board.robotAt(robot, robot);
      if (other) shares(robot, other, `enters at ${cellText(robot)}`, { robot });
    },
    act(action) {
      if (action.verb !== 'move' && action.verb !== 'jump') return;
      findings.exercised.add('field').add('cell');
      checkInside(action.robot, action, action);
    },
    endTurn(turn) {
      for (const action of turn.actions) {
        const { verb, robot, target } = action;
        if (!target || (verb !== 'move' && verb !== 'jump')) continue;
        const isCleared = actionsOf(turn, 'kill').some((kill) => kill.target === target);
        if (isCleared || !robot.isOnField || !target.isOnField) continue;
        shares(robot, target, `${verb}s to ${cellText(action)}`, action);
      }
    },
  };
}
