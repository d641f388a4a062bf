import { counted } from '../../support/text.ts';
import type { Board, Check, TracedRobot } from '../board.ts';
import type { Findings, Place } from '../findings.ts';
import type { Reading } from '../readings.ts';
import { isOut } from './lives.ts';

/** The battle ends with one robot left, under one reading of `end`, `lives` and `destruct`. */
export function checkLastRobot(
  board: Board,
  findings: Findings,
  steps: number | undefined,
  under: Reading,
): Check {
  const gone = new Set<TracedRobot>();
  /** Destroyed robots of added types, whose lives are their author's affair. */
  const mayBeGone = new Set<TracedRobot>();
  let aloneSince = Infinity;
  /** Its first two turns in later steps. */
  let playedOn: Place[] = [];

  return {
    enter(robot) {
      mayBeGone.delete(robot);
      if (!gone.delete(robot)) return;
      aloneSince = Infinity;
      // A life too many has a finding of its own.
      if (under.end === 'alive') playedOn = [];
    },
    destroy(robot) {
      if (under.end === 'alive' && robot.hasBeenOwnType) mayBeGone.add(robot);
      else if (under.end === 'field' || isOut(robot, under)) gone.add(robot);
      if (board.robots.size - gone.size <= 1) aloneSince = Math.min(aloneSince, board.step);
    },
    beginTurn({ robot, line }) {
      if (board.step > aloneSince && board.unsure.size === 0 && playedOn.length < 2)
        playedOn.push({ robot, line, step: board.stepNumber, from: { x: robot.x, y: robot.y } });
    },
    end() {
      if (steps === undefined || board.unsure.size > 0) return;
      if (board.turns > 0) findings.exercised.add('ending');
      const left = board.robots.size - gone.size - mayBeGone.size;
      if (left < 2 || board.step >= steps || board.stepNumber === undefined) return;
      const message = `The battle ends after ${board.step} of ${counted(steps, 'step')}, with ${left} robots left.`;
      findings.add('ending.early', {}, message, under);
    },
    finish() {
      // The round in which it was left alone may be played out. That can take one more step.
      for (const [index, place] of playedOn.entries()) {
        const step = index === 0 ? 'round' : 'turn';
        findings.add('ending.late', place, 'plays on as the only robot left', { ...under, step });
      }
    },
  };
}
