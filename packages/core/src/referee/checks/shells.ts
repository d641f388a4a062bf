import { counted } from '../../support/text.ts';
import { actionsOf, type Board, type Check, type TracedRobot } from '../board.ts';
import type { Findings } from '../findings.ts';
import type { Reading } from '../readings.ts';

/** After so many turns next to an enemy, a robot without shells is not waiting for its next shot. */
const MOST_IDLE_TURNS = 40;

/** Its shells lie between two bounds: a re-entry may bring none, and a burst may stop at a hit. */
interface Magazine {
  least: number;
  most: number;
  /** Its own turns since it ran out, and those of them with an enemy next to it. */
  emptyTurns: number;
  idleTurns: number;
  lastShotIn: number;
}

/** The rule `shells`, for one answer to what SemiAutoBot's burst costs. */
export function checkShells(board: Board, findings: Findings, under: Reading): Check {
  const burst = Number(under.burst);
  const magazines = new Map<TracedRobot, Magazine>();
  const lasts = (robot: TracedRobot, text: string, more?: Reading): void =>
    findings.add('shells.lasts', { robot }, text, { ...under, ...more });

  function load(robot: TracedRobot, least = Infinity): void {
    const most = robot.type.powers.shells;
    const counts = { emptyTurns: 0, idleTurns: 0, lastShotIn: 0 };
    magazines.set(robot, { least: Math.min(least, most), most, ...counts });
  }

  return {
    enter(robot) {
      if (robot.type.edition === 2025) load(robot, magazines.get(robot)?.least);
      else magazines.delete(robot);
    },
    upgrade(robot, before) {
      if (robot.type.edition !== 2025) magazines.delete(robot);
      else if (robot.type.upgrades.at(-1) === 'ThirtyShotBot' && before.edition) load(robot);
    },
    act({ robot, verb, type }) {
      const magazine = magazines.get(robot);
      if (!magazine) return;
      if (verb === 'fire') {
        // A further shot in one turn belongs to a burst, or has a finding of its own.
        const isFirst = magazine.lastShotIn !== board.turns;
        magazine.least -= type.shots === 1 ? 1 : Number(isFirst) * burst;
        magazine.most -= Number(isFirst);
        magazine.lastShotIn = board.turns;
      } else if (verb === 'destruct') {
        findings.exercised.add('shells');
        const isPlainLastShot = magazine.lastShotIn === board.turns && type.shots === 1;
        if (magazine.least >= (type.shots === 1 ? 1 : burst))
          lasts(robot, `destroys itself with ${counted(magazine.least, 'shell')} left`);
        else if (isPlainLastShot && magazine.least === 0 && magazine.most === 0)
          lasts(robot, 'destroys itself before its next shot', { empty: 'shot' });
      }
    },
    endTurn(turn) {
      const { robot } = turn;
      const magazine = magazines.get(robot);
      if (!magazine) return;
      const [shot] = actionsOf(turn, 'fire');
      const hasHit = actionsOf(turn, 'kill').length > 0;
      // The shot that finds no shell may be printed, but it does nothing.
      if (shot && magazine.most < 0 && (hasHit || !turn.isCutShort) && !robot.hasEarnedUpgrade) {
        findings.add('shells.none', shot, 'fires with no shell left', under);
        return void magazines.delete(robot);
      }
      if (shot?.type.shots === 3 && !hasHit && magazine.most > 0)
        magazine.most = Math.max(0, magazine.most - (burst - 1));
      if (magazine.most > 0 || turn.isCutShort) return;
      if (++magazine.emptyTurns === 3) lasts(robot, 'goes on without shells', { empty: 'turn' });
      if (board.neighboursOf(robot).length > 0 && ++magazine.idleTurns === MOST_IDLE_TURNS)
        lasts(robot, 'has had no shells for many turns, and goes on', { empty: 'shot' });
    },
  };
}
