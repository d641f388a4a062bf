import { AREAS } from '../../model/equipment.ts';
import { counted } from '../../support/text.ts';
import type { Board, Check, TracedRobot } from '../board.ts';
import type { Findings } from '../findings.ts';
import type { Mistake } from '../mistakes.ts';
import type { Reading } from '../readings.ts';
import { NEEDS, successorsOf, UPGRADES, type TracedType } from '../robot-types.ts';

const MOST_USES = 3;

/** Kills may outlast an upgrade or a life, or not. So their count lies between two bounds. */
interface Progress {
  type: TracedType;
  least: number;
  most: number;
  upgrades: number;
  /** The turn of its last kill, and its own turns since it earned an upgrade. */
  killedIn: number;
  turnsOwed: number;
  uses: Record<string, number>;
}

const killsNeeded = ({ edition }: TracedType): number => (edition === 2025 ? 1 : 3);

export function checkUpgrades(board: Board, findings: Findings): Check {
  const progress: Progress[] = [];
  const blame = (mistake: Mistake, robot: TracedRobot, text: string, under?: Reading): void =>
    findings.add(mistake, { robot }, text, under);

  function checkReEntry(robot: TracedRobot, before: TracedType): void {
    const { type, starter } = robot;
    if (!type.edition || !before.edition || !starter.edition) return;
    if (type.name === 'GenericRobot' && before.edition === 2025) return;
    const text = `re-enters as a ${type.name}, but was a ${before.name}`;
    if (type.edition === 2025 && before.edition === 2025) {
      const doubt = `${robot.name} re-enters as a ${type.name}, not as a GenericRobot.`;
      return findings.note('keeps', board.line, doubt);
    }
    if (robot.hasEarnedUpgrade && type.name === before.next) return;
    if (type.name !== before.name) blame('upgrades.wrong', robot, text, { reentry: 'same' });
    const started = `${text}, and started as a ${starter.name}`;
    if (type.name !== starter.name) blame('upgrades.wrong', robot, started, { reentry: 'start' });
  }

  function checkUpgrade(robot: TracedRobot, before: TracedType, own: Progress): void {
    const { type } = robot;
    const deed = `upgrades from ${before.name} to ${type.name}`;
    const areas = type.upgrades.map((upgrade) => UPGRADES.get(upgrade)!.area);
    findings.exercised.add('upgrades');
    if (type.edition === 2025 && before.edition === 2025 && new Set(areas).size < areas.length) {
      blame('upgrades.area', robot, `takes a second ${areas.at(-1)} upgrade: ${type.name}`);
    } else if (type.edition && (before.edition === 2024 || type.edition === 2024)) {
      const due = before.next ? `, not to ${before.next}` : '';
      if (type.name !== before.next) return blame('upgrades.wrong', robot, deed + due);
    }
    // When an added type comes is up to its author, once the assignment's own path has ended.
    if (!type.edition && before.next === undefined) return;
    if (own.most < killsNeeded(before))
      blame('upgrades.early', robot, `${deed} after ${counted(own.most, 'new kill')}`);
    else if (own.killedIn !== board.turns)
      blame('upgrades.missing', robot, `${deed} only after its turn`, { upgrade: 'turn' });
  }

  function spendKills(robot: TracedRobot, before: TracedType): void {
    const own = progress[robot.index]!;
    if (before.edition) own.most = Math.max(0, own.most - killsNeeded(before));
    Object.assign(own, { type: robot.type, least: 0, turnsOwed: 0, upgrades: own.upgrades + 1 });
    robot.hasEarnedUpgrade = false;
  }

  return {
    enter(robot, before) {
      if (before) checkReEntry(robot, before);
      if (before && robot.type.name === before.next) spendKills(robot, before);
      const { most = 0, upgrades = 0 } = progress[robot.index] ?? {};
      const counts = { least: 0, most, upgrades, killedIn: 0, turnsOwed: 0 };
      progress[robot.index] = { ...counts, type: robot.type, uses: {} };
      robot.hasEarnedUpgrade &&= robot.type.edition === 2024;
    },
    act(action) {
      const { robot, verb, type } = action;
      const own = progress[robot.index]!;
      if (verb === 'kill') {
        own.most++;
        own.least += Number(action.target!.isOnField && board.turn?.robot === robot);
        own.killedIn = board.turns;
      } else if (NEEDS[verb] && type.upgrades.includes(NEEDS[verb])) {
        const uses = (own.uses[verb] = (own.uses[verb] ?? 0) + 1);
        if (uses > MOST_USES) blame('upgrades.uses', robot, `${verb}s more than three times`);
      }
    },
    endTurn({ robot }) {
      const own = progress[robot.index]!;
      // An upgrade that was not printed has been taken as done.
      if (own.type !== robot.type) spendKills(robot, own.type);
      const kills = robot.type.edition === 2024 ? own.most : own.least;
      if (kills < killsNeeded(robot.type) || successorsOf(robot.type).length === 0) return;
      // Three may be the most in all of its lives together.
      if (robot.type.edition === 2025 && own.upgrades >= AREAS.length) return;
      robot.hasEarnedUpgrade = true;
      if (own.least >= killsNeeded(robot.type)) own.turnsOwed++;
    },
    beginTurn({ robot }) {
      const { turnsOwed, least } = progress[robot.index]!;
      if (turnsOwed !== 2) return;
      const text = `is still a ${robot.type.name}, two rounds after ${counted(least, 'new kill')}`;
      blame('upgrades.missing', robot, text);
    },
    upgrade(robot, before) {
      if (before.edition) checkUpgrade(robot, before, progress[robot.index]!);
      spendKills(robot, before);
    },
  };
}
