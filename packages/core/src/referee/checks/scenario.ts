import type { Scenario, ScenarioRobot } from '../../model/scenario.ts';
import { cellText, ORIGINS, type Board, type Check, type TracedRobot } from '../board.ts';
import type { Findings, Place } from '../findings.ts';
import { typeNamed } from '../robot-types.ts';

/** A way in which the file's numbers may honestly become the trace's. */
interface Mapping {
  readonly origin: number;
  readonly swapsField: boolean;
  readonly swapsCells: boolean;
  /** The file may count from 1 and the trace from 0, or the other way round. */
  readonly shift: number;
  readonly misplaced: [Place, string][];
}

export function checkScenario(board: Board, findings: Findings, scenario: Scenario): Check {
  const missing = new Map(scenario.robots.map((robot) => [robot.name, robot]));
  const mappings = ORIGINS.flatMap((origin) =>
    [0, origin ? 1 : -1].flatMap((shift) =>
      [0, 3, 1, 2].map((swaps): Mapping => {
        return { origin, shift, swapsField: swaps % 2 === 1, swapsCells: swaps > 1, misplaced: [] };
      }),
    ),
  );
  const fieldLine = board.line;

  function checkPosition(robot: TracedRobot, listed: ScenarioRobot, mapping: Mapping): void {
    const { swapsCells, shift, origin } = mapping;
    const [x, y] = swapsCells ? [listed.y, listed.x] : [listed.x, listed.y];
    const due = {
      x: x === 'random' ? robot.x : x + shift,
      y: y === 'random' ? robot.y : y + shift,
    };
    if (due.x === robot.x && due.y === robot.y) return;
    // What becomes of a position that is taken, or outside the field, is open.
    if (board.robotAt(due) || (shift === 0 && !board.contains(due, origin))) return;
    const place = { robot, line: board.line, step: 0, from: { x: robot.x, y: robot.y } };
    const message = `${robot.name} starts at ${cellText(robot)}, but the file says ${listed.x} ${listed.y}.`;
    mapping.misplaced.push([place, message]);
  }

  function fits({ swapsField }: Mapping): boolean {
    const { width, height } = scenario;
    const [across, down] = swapsField ? [height, width] : [width, height];
    return board.width === across && board.height === down;
  }

  return {
    enter(robot, before) {
      if (before || robot.deaths > 0) return;
      const { name, type } = robot;
      const listed = missing.get(name);
      missing.delete(name);
      if (!listed)
        return findings.add('scenario.robots', { robot }, () => `${name} is not in the file.`);
      const due = typeNamed(listed.type);
      const message = (): string => `${name} starts as a ${type.name}, not as a ${listed.type}.`;
      if (due.edition && due.name !== typeNamed(type.name).name)
        findings.add('scenario.robots', { robot }, message);
      for (const mapping of mappings) checkPosition(robot, listed, mapping);
    },
    finish() {
      if (board.turns > 0) findings.exercised.add('scenario');
      const start = { line: fieldLine, step: 0 };
      for (const { name } of missing.values())
        findings.add('scenario.robots', start, () => `${name} is in the file, but never enters.`);
      const fitting = mappings.filter(fits);
      const message = `The field is ${board.width} x ${board.height}, but the file says ${scenario.width} by ${scenario.height}.`;
      if (fitting.length === 0) return findings.add('scenario.field', start, () => message);
      for (const origin of ORIGINS) {
        for (const axes of ['m-first', 'm-second']) {
          const [closest] = fitting
            .filter((each) => each.origin === origin)
            .filter((each) => (each.swapsField === each.swapsCells) === (axes === 'm-first'))
            .sort((a, b) => a.misplaced.length - b.misplaced.length);
          for (const [place, text] of closest!.misplaced)
            findings.add('scenario.position', place, () => text, { axes, origin: String(origin) });
        }
      }
    },
  };
}
