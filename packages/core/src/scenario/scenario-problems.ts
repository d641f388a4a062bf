import { Field } from '../field/field.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { Placement } from '../field/placement.ts';
import { Random } from '../support/random.ts';
import type { Coordinate, Scenario, ScenarioRobot } from '../model/scenario.ts';
import { counted, withCommas } from '../support/text.ts';

/** Something that makes a scenario unplayable, wherever the scenario came from. */
export interface Problem {
  readonly part: 'size' | 'steps' | 'robots' | 'name' | 'position';
  /** The robot at fault, and an earlier one that it clashes with. */
  readonly robot?: number;
  readonly other?: number;
  readonly message: string;
  readonly hint: string;
}

function fits(x: Coordinate, y: Coordinate, width: number, height: number, first = 0): boolean {
  return (
    (x === 'random' || isWholeBetween(x, first, first + width - 1)) &&
    (y === 'random' || isWholeBetween(y, first, first + height - 1))
  );
}

function outsideHint({ x, y }: ScenarioRobot, { width, height }: Scenario): string {
  const hints = [`x runs from 0 to ${width - 1} and y from 0 to ${height - 1}.`];
  if (fits(y, x, width, height)) {
    hints.push(`It would fit with the axes swapped, as "${y} ${x}": M is the width, x the column.`);
  }
  if (fits(x, y, width, height, 1)) {
    const fromZero = [x, y].map((value) => (value === 'random' ? value : value - 1)).join(' ');
    hints.push(`It would fit if cells were counted from 1; counted from 0 it is "${fromZero}".`);
  }
  return hints.join(' ');
}

function* robotProblems(scenario: Scenario, hasSize: boolean): Generator<Problem> {
  const { width, height, robots } = scenario;
  const byName = new Map<string, number>();
  const byCell = new Map<string, number>();
  for (const [robot, entry] of robots.entries()) {
    const { name, x, y } = entry;
    if (typeof name !== 'string' || name === '' || [...name].length > LIMITS.nameLength) {
      const message = `a name has 1 to ${LIMITS.nameLength} characters`;
      yield { part: 'name', robot, message, hint: 'give this robot a short name' };
      continue;
    }
    if (byName.has(name)) {
      const message = `two robots are named "${name}"`;
      yield { part: 'name', robot, other: byName.get(name), message, hint: 'rename one of them' };
    } else byName.set(name, robot);

    const other = byCell.get(`${x} ${y}`);
    if (hasSize && !fits(x, y, width, height)) {
      const message = `${name} at (${x}, ${y}) is outside the ${width} x ${height} field`;
      yield { part: 'position', robot, message, hint: outsideHint(entry, scenario) };
    } else if (other !== undefined) {
      const message = `${name} and ${robots[other]!.name} are both on the cell (${x}, ${y})`;
      const hint = 'a cell holds one robot: move one, or write "random random"';
      yield { part: 'position', robot, other, message, hint };
    } else if (x !== 'random' && y !== 'random') byCell.set(`${x} ${y}`, robot);
  }
}

function fullLineProblems({ width, height, robots }: Scenario): Problem[] {
  if (robots.every(({ x, y }) => (x === 'random') === (y === 'random'))) return [];
  const pieces = robots.map((_, index) => ({ index, x: 0, y: 0, cell: 0 }));
  const robot = new Placement(new Field(width, height), robots, pieces).placeAll(new Random(0));
  if (robot === undefined) return [];
  const { name, x, y } = robots[robot]!;
  const message = `${x === 'random' ? `row ${y}` : `column ${x}`} has no cell left for ${name}`;
  return [{ part: 'position', robot, message, hint: 'move it, or write "random random"' }];
}

export const TOO_MANY_ROBOTS: Problem = {
  part: 'robots',
  message: `there are more robots than the limit of ${withCommas(LIMITS.robots)}`,
  hint: 'use fewer robots',
};

export function scenarioProblems(scenario: Scenario): Problem[] {
  const { width, height, steps, robots } = scenario;
  if (robots.length > LIMITS.robots) return [TOO_MANY_ROBOTS];
  const problems: Problem[] = [];
  const hasSize = isWholeBetween(width, 1, LIMITS.side) && isWholeBetween(height, 1, LIMITS.side);
  if (!hasSize) {
    const hint = `each side is from 1 to the limit of ${withCommas(LIMITS.side)} cells`;
    problems.push({ part: 'size', message: `a field cannot be ${width} x ${height}`, hint });
  } else if (robots.length > width * height) {
    const message = `there are more robots than cells: ${robots.length} robots on ${counted(width * height, 'cell')}`;
    problems.push({ part: 'size', message, hint: 'enlarge the field or use fewer robots' });
  }
  if (!isWholeBetween(steps, 1, LIMITS.steps)) {
    const hint = `steps are from 1 to the limit of ${withCommas(LIMITS.steps)}`;
    problems.push({ part: 'steps', message: `a battle cannot last ${steps} steps`, hint });
  }
  if (robots.length === 0) {
    const hint = 'add a line for each, such as "RoboCop Star random random"';
    problems.push({ part: 'robots', message: 'there are no robots', hint });
  }
  const all = [...problems, ...robotProblems(scenario, hasSize)];
  return all.length > 0 ? all : fullLineProblems(scenario);
}

/** For scenarios that a program built. */
export function assertScenario(scenario: Scenario): void {
  if (!Array.isArray(scenario?.robots)) {
    throw new TypeError('a scenario is an object with robots: parseScenario makes one from text');
  }
  const [problem] = scenarioProblems(scenario);
  if (problem !== undefined) throw new RangeError(`${problem.message}: ${problem.hint}`);
}
