import type { Board, Check, TracedRobot } from '../board.ts';
import type { Findings } from '../findings.ts';
import type { Reading } from '../readings.ts';
import { WaitingLine } from '../waiting-line.ts';

class Seat {
  /** The turn and the step since which it waits. */
  since = 0;
  step = 0;
  /** Its last two turns, and the step of the last. */
  last = 0;
  beforeLast = 0;
  playedIn = -1;
  /** For how many turns it may still change its place in the order. */
  freeTurns = 0;
}

/** Nobody loses a turn or gains one. A robot may take a new place after a re-entry or an upgrade. */
export function checkTurnOrder(board: Board, findings: Findings): Check {
  const seats: Seat[] = [];
  const placed = new WaitingLine<TracedRobot>();
  const unplaced = new WaitingLine<TracedRobot>();
  let latest: TracedRobot | undefined;
  let latestStep = -1;

  const seatOf = (robot: TracedRobot): Seat => seats[robot.index]!;
  // Without @turn, a turn in which nothing was done cannot be seen.
  const isMissed = (robot: TracedRobot): boolean =>
    !board.unsure.has(robot) && (board.printsTurns || robot.type.edition === 2024);
  const uneven = (robot: TracedRobot, text: string, under?: Reading): void =>
    findings.add('turns.uneven', { robot }, text, under);

  function leave(robot: TracedRobot): void {
    placed.delete(robot);
    unplaced.delete(robot);
  }

  function wait(robot: TracedRobot, freeTurns: number): void {
    leave(robot);
    if (!robot.isOnField) return;
    Object.assign(seatOf(robot), { since: board.turns, step: board.step, freeTurns });
    (freeTurns > 0 ? unplaced : placed).add(robot);
  }

  function passOver(skipped: TracedRobot, robot: TracedRobot): void {
    // If a step is a round, the end of that round has reported it.
    const isReported = board.stepNumber !== undefined && seatOf(skipped).step < board.step - 1;
    if (isMissed(skipped))
      uneven(skipped, `loses its turn to ${robot.name}`, isReported ? { step: 'turn' } : {});
    wait(skipped, 1);
  }

  return {
    enter(robot, before) {
      seats[robot.index] = new Seat();
      // It may act at once and only then take its place, or sit out its first turn.
      wait(robot, before ? 2 : 1);
      if (before) seatOf(robot).step++;
    },
    upgrade: (robot) => wait(robot, board.turn?.robot === robot ? seatOf(robot).freeTurns || 1 : 2),
    destroy: leave,
    act({ robot, verb }) {
      const isStray = robot !== board.turn?.robot && verb !== 'hide';
      if (isStray) wait(robot, 1);
    },
    beginTurn({ robot }) {
      const seat = seatOf(robot);
      const isCounted = board.stepNumber !== undefined;
      const isAgain = isCounted && seat.playedIn === board.step;
      if (isCounted && latestStep === board.step)
        uneven(robot, 'has a turn in a step that has had one', { step: 'turn' });
      if (isAgain) uneven(robot, 'has a second turn in this step', { step: 'round' });
      else if (placed.has(robot) && placed.first !== robot) {
        if (latest === robot && isMissed(placed.first!)) uneven(robot, 'has two turns in a row');
        else while (placed.first !== robot) passOver(placed.first!, robot);
      }
      const late = unplaced.first;
      if (late && late !== robot && seatOf(late).since < seat.beforeLast) passOver(late, robot);
      if (seat.last > 0) findings.exercised.add('turns');
      seat.beforeLast = seat.last;
      seat.last = board.turns;
      seat.playedIn = latestStep = board.step;
      latest = robot;
      wait(robot, Math.max(0, seat.freeTurns - 1));
    },
    endStep() {
      if (board.stepNumber === undefined) return;
      const lost = [placed.first, unplaced.first].find(
        (robot) => robot && seatOf(robot).step < board.step && isMissed(robot),
      );
      if (lost) uneven(lost, 'has had no turn in this step', { step: 'round' });
    },
  };
}
