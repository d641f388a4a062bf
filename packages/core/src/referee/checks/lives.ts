import { counted } from '../../support/text.ts';
import type { Board, Check, TracedRobot } from '../board.ts';
import type { Findings } from '../findings.ts';
import type { Reading } from '../readings.ts';
import { WaitingLine } from '../waiting-line.ts';

/** A re-entry may be delayed, but not by more rounds than this. */
const LONGEST_DELAY = 50;

/** Whether a destroyed robot is out for good, under a reading of `lives` and `destruct`. */
export function isOut({ deaths, hasDestructed }: TracedRobot, under: Reading): boolean {
  return deaths >= Number(under.lives) || (hasDestructed && under.destruct === 'final');
}

/** An added type may revive a robot in its turn. */
const isInAddedTurn = ({ turn }: Board): boolean => turn !== undefined && !turn.type.edition;

/** One robot re-enters at a time. */
export function checkPace(board: Board, findings: Findings): Check {
  let last = { name: '', turns: -1, step: -1 };
  return {
    enter(robot, before) {
      if (!before || robot.hasBeenOwnType || isInAddedTurn(board)) return;
      findings.exercised.add('lives');
      // Without @turn, a turn in which nothing was done cannot be seen.
      const isSameTurn = last.turns === board.turns && board.printsTurns;
      const text = `re-enters in the same ${isSameTurn ? 'turn' : 'step'} as ${last.name}`;
      if (last.step === board.step)
        findings.add('lives.together', { robot }, text, isSameTurn ? {} : { queue: 'round' });
      last = { name: robot.name, turns: board.turns, step: board.step };
    },
  };
}

/** Who re-enters, and in which order, under one reading of `lives` and `destruct`. */
export function checkQueue(board: Board, findings: Findings, under: Reading): Check {
  const queue = new WaitingLine<TracedRobot>();
  /** When each was destroyed, and when it last took a place in the order of turns. */
  const destroyedIn: number[] = [];
  const placedAt: number[] = [];
  /** Since when the head of the queue could have re-entered. */
  let since = { step: 0, rounds: 0 };
  let longestWait = 0;
  let mostDeathsSurvived = 0;
  let mayBeHealed = false;
  const blame = (kind: 'tooMany' | 'queue' | 'never', robot: TracedRobot, text: string): void =>
    findings.add(`lives.${kind}`, { robot }, text, under);
  const restart = (): void => void (since = { step: board.step, rounds: board.rounds });

  // A simulator may gather a step's victims from its list of robots.
  const mayPass = (robot: TracedRobot, head: TracedRobot): boolean =>
    destroyedIn[robot.index] === destroyedIn[head.index] &&
    (robot.index < head.index || placedAt[robot.index]! < placedAt[head.index]!);

  function reEnter(robot: TracedRobot): void {
    const head = queue.first;
    const { deaths } = robot;
    const again = `re-enters, although it has been destroyed ${counted(deaths, 'time')}`;
    if (isOut(robot, under)) blame('tooMany', robot, again);
    else if (head && head !== robot && queue.has(robot) && !mayPass(robot, head))
      blame('queue', robot, `re-enters before ${head.name}, who has waited longer`);
    longestWait = Math.max(longestWait, board.step - since.step);
    mostDeathsSurvived = Math.max(mostDeathsSurvived, deaths);
  }

  return {
    enter(robot, before) {
      mayBeHealed ||= !robot.starter.edition;
      const isExcused = robot.hasBeenOwnType || board.unsure.has(robot);
      const isHealed = mayBeHealed && (isOut(robot, under) || isInAddedTurn(board));
      if (before && !isExcused && !isHealed) reEnter(robot);
      queue.delete(robot);
      placedAt[robot.index] = board.line;
      restart();
    },
    upgrade: (robot) => void (placedAt[robot.index] = board.line),
    destroy(robot) {
      if (robot.hasBeenOwnType || isOut(robot, under)) return;
      if (queue.first === undefined) restart();
      destroyedIn[robot.index] = board.step;
      queue.add(robot);
    },
    end() {
      const robot = queue.first;
      if (!robot || board.unsure.size > 0) return;
      // A life that nobody has yet been seen to have is not given the benefit of a long delay.
      const isUnproven = robot.deaths === 3 && mostDeathsSurvived === 2;
      const isOverdue = isUnproven && board.playedStep - since.step >= Math.max(1, longestWait);
      if (board.rounds - since.rounds > LONGEST_DELAY || (isOverdue && board.onField === 1))
        blame('never', robot, 'has a life left, but never re-enters');
    },
  };
}
