import type { Point } from '../../model/offsets.ts';
import { actionsOf, cellText, type Board, type Check, type TracedRobot } from '../board.ts';
import type { Findings, Place } from '../findings.ts';

/** The rules `field` and `cell`, which hold for every type. */
export function checkPlaces(board: Board, findings: Findings): Check {
  function checkInside(cell: Point, place: Place): void {
    for (const origin of [0, 1]) {
      if (board.contains(cell, origin)) continue;
      const last = { x: board.width + origin - 1, y: board.height + origin - 1 };
      const text = `is at ${cellText(cell)}, but the field runs from (${origin}, ${origin}) to ${cellText(last)}`;
      findings.add('field.outside', place, text, { origin: String(origin) });
    }
  }

  function checkAlone(other: TracedRobot | undefined, deed: string, place: Place): void {
    if (other?.isOnField && !board.unsure.has(other))
      findings.add('cell.shared', place, `${deed}, where ${other.name} stands`);
  }

  return {
    enter(robot) {
      checkInside(robot, { robot });
      checkAlone(board.robotAt(robot, robot), `enters at ${cellText(robot)}`, { robot });
    },
    act(action) {
      if (action.verb !== 'move' && action.verb !== 'jump') return;
      findings.exercised.add('field').add('cell');
      checkInside(action, action);
    },
    endTurn(turn) {
      for (const action of turn.actions) {
        const { verb, robot, target } = action;
        if (!target || !robot.isOnField || (verb !== 'move' && verb !== 'jump')) continue;
        const isCleared = actionsOf(turn, 'kill').some((kill) => kill.target === target);
        if (!isCleared) checkAlone(target, `${verb}s to ${cellText(action)}`, action);
      }
    },
  };
}
