import type { Scenario, ScenarioRobot } from '../../model/scenario.ts';
import { counted } from '../../support/text.ts';
import { cellText, type Board, type Check, type TracedRobot } from '../board.ts';
import type { Findings } from '../findings.ts';
import { readingsOf, type Reading } from '../readings.ts';
import { typeNamed } from '../robot-types.ts';

const READINGS = readingsOf(['axes', 'origin', 'file']);

/** The rule `scenario`, and the file's time limit. */
export function checkScenario(board: Board, findings: Findings, scenario: Scenario): Check {
  const { width, height, steps } = scenario;
  const missing = new Map(scenario.robots.map((robot) => [robot.name, robot]));
  const start = { line: board.line, step: 0 };
  /** The ways in which the field fits the file's: `true` if its sides are swapped. */
  const swaps = [false, true].filter((isSwapped) =>
    isSwapped
      ? board.width === height && board.height === width
      : board.width === width && board.height === height,
  );
  const late = `has a turn after the scenario's ${counted(steps, 'step')}`;
  const size = `The field is ${board.width} x ${board.height}, but the file says ${width} by ${height}.`;
  if (swaps.length === 0) findings.add('scenario.field', start, size);

  function isMisplaced(robot: TracedRobot, listed: ScenarioRobot, under: Reading): boolean {
    const origin = Number(under.origin);
    const shift = under.file === 'same' ? 0 : origin || -1;
    return swaps.every((isSwapped) => {
      const keepsOrder = isSwapped === (under.axes === 'm-second');
      const [x, y] = keepsOrder ? [listed.x, listed.y] : [listed.y, listed.x];
      const due = {
        x: x === 'random' ? robot.x : x + shift,
        y: y === 'random' ? robot.y : y + shift,
      };
      // What becomes of a position that is taken, or outside the field, is open.
      return !board.robotAt(due) && (shift !== 0 || board.contains(due, origin));
    });
  }

  return {
    enter(robot, before) {
      if (before) return;
      const listed = missing.get(robot.name);
      missing.delete(robot.name);
      if (!listed) return findings.add('scenario.robots', { robot }, 'is not in the file');
      const due = typeNamed(listed.type);
      const asOther = `starts as a ${robot.type.name}, not as a ${listed.type}`;
      if (due.edition && due.name !== typeNamed(robot.type.name).name)
        findings.add('scenario.robots', { robot }, asOther);
      const text = `starts at ${cellText(robot)}, but the file says ${listed.x} ${listed.y}`;
      for (const under of swaps.length > 0 ? READINGS : [])
        if (isMisplaced(robot, listed, under))
          findings.add('scenario.position', { robot }, text, under);
    },
    beginTurn({ robot }) {
      if (board.step > steps) findings.add('ending.late', { robot }, late);
    },
    finish() {
      if (board.turns > 0) findings.exercised.add('scenario');
      for (const name of missing.keys())
        findings.add('scenario.robots', start, `${name} is in the file, but never enters.`);
    },
  };
}
