import { percent } from '../../support/text.ts';
import { actionsOf, cellText, isInRange, isSameCell, movesBetween } from '../board.ts';
import type { Action, Board, Check, TracedRobot, Turn } from '../board.ts';
import type { Findings } from '../findings.ts';

const HIT_CHANCE = 0.7;
/** An honest simulator is blamed in fewer of its battles than this, by the Chernoff bound. */
const RISK = 1e-5;
/** With fewer shots, not even a simulator that always hits would stand out. */
const FEWEST_SHOTS = Math.ceil(Math.log(RISK) / Math.log(HIT_CHANCE));

function isBeyondChance(hits: number, shots: number): boolean {
  const surprise = (count: number, chance: number): number =>
    count && count * Math.log(count / (shots * chance));
  return surprise(hits, HIT_CHANCE) + surprise(shots - hits, 1 - HIT_CHANCE) > -Math.log(RISK);
}

/** Every kill has a cause, and every hit its effect: the rules `kills` and `chance`. */
export function checkKills(board: Board, findings: Findings): Check {
  /** The step in which each hid. It is safe until its next turn, or at least from one shot. */
  const hidden = new Map<TracedRobot, number>();
  const tally = { shots: 0, hits: 0, line: 0 };

  function checkCause(kill: Action, turn: Turn): void {
    const { robot, type } = kill;
    const victim = kill.target!;
    const deed = `destroys ${victim.name} at ${cellText(kill)}`;
    findings.exercised.add('kills');
    if (hidden.has(victim)) {
      // Whether a hide outlasts its round is open.
      const under = hidden.get(victim) === board.step ? {} : { step: 'turn' };
      findings.add('kills.hidden', kill, `${deed}, who is hidden`, under);
    }
    const attacks = turn.actions.filter(({ verb }) => verb === 'fire' || verb === 'move');
    if (attacks.some((attack) => isSameCell(attack, kill))) return;
    // An added type may throw a shot back.
    if (attacks.some(({ target }) => target && !target.type.edition)) return;
    if (type.steps && turn.actions.some(({ from }) => movesBetween(from, kill) <= 1))
      findings.note('trample', kill.line, `${robot.name} ${deed} without moving onto that cell.`);
    else findings.add('kills.noCause', kill, `${deed}, but neither fires nor steps there`);
  }

  function checkEffect(shot: Action, kills: readonly Action[]): void {
    const { type, target } = shot;
    if (target && !board.isPlainTarget(target)) return;
    // A kill that is printed before its shot has left the cell empty.
    const kill = kills.find((each) => isSameCell(each, shot));
    const enemy = target ?? kill?.target;
    if (!enemy || !board.isPlainTarget(enemy) || !isInRange(shot, type)) return;
    if (type.edition === 2025 && type.shots === 1) {
      tally.shots++;
      tally.hits += Number(kill !== undefined);
      tally.line = shot.line;
    } else if (type.edition === 2024 && type.shots > 0 && !kill) {
      const text = `hits ${enemy.name} at ${cellText(shot)}, but no @kill follows`;
      findings.add('kills.survived', shot, text);
      board.unsure.add(enemy);
    }
  }

  return {
    enter: (robot) => void hidden.delete(robot),
    beginTurn: ({ robot }) => void hidden.delete(robot),
    act(action) {
      const { verb, type, target } = action;
      if (verb !== 'kill' || target!.isOnField || target!.hasBeenOwnType) return;
      if (type.edition && !board.unsure.has(target!))
        findings.add('kills.twice', action, `destroys ${target!.name}, who is not on the field`);
    },
    endTurn(turn) {
      const [kills, shots] = [actionsOf(turn, 'kill'), actionsOf(turn, 'fire')];
      for (const kill of kills) if (kill.type.edition) checkCause(kill, turn);
      for (const shot of shots) {
        if (!turn.isCutShort || kills.length > 0) checkEffect(shot, kills);
        if (shot.target) hidden.delete(shot.target);
      }
      const hides = turn.type.edition && actionsOf(turn, 'hide').length > 0;
      if (hides) hidden.set(turn.robot, board.step);
    },
    finish() {
      const { hits, shots, line } = tally;
      if (shots >= FEWEST_SHOTS) findings.exercised.add('chance');
      if (!isBeyondChance(hits, shots)) return;
      const message = `Of ${shots} shots at an enemy, ${hits} hit: ${percent(hits / shots)}.`;
      findings.add('chance.chance', { line }, message);
    },
  };
}
