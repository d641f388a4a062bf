import { Field } from '../field/field.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { Placement } from '../field/placement.ts';
import { Random } from '../support/random.ts';
import type { Coordinate, Scenario, Team } from '../model/scenario.ts';
import { WallMap } from '../model/walls.ts';
import { counted, nearestWord, withCommas } from '../support/text.ts';

/** Something that makes a scenario unplayable, wherever the scenario came from. */
export interface Problem {
  readonly part: 'size' | 'steps' | 'robots' | 'name' | 'position' | 'wall' | 'team';
  /** The robot at fault, and an earlier one that it clashes with. */
  readonly robot?: number;
  readonly other?: number;
  /** The index of the wall at fault. */
  readonly wall?: number;
  /** The names of the team at fault, and of its robot. */
  readonly team?: string;
  readonly member?: string;
  readonly message: string;
  readonly hint: string;
}

function fits(x: Coordinate, y: Coordinate, width: number, height: number, first = 0): boolean {
  return (
    (x === 'random' || isWholeBetween(x, first, first + width - 1)) &&
    (y === 'random' || isWholeBetween(y, first, first + height - 1))
  );
}

function outsideHint(x: Coordinate, y: Coordinate, { width, height }: Scenario): string {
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

const isName = (name: unknown): boolean =>
  typeof name === 'string' && name !== '' && [...name].length <= LIMITS.nameLength;

function* wallProblems(scenario: Scenario): Generator<Problem> {
  const { width, height, walls = [] } = scenario;
  if (walls.length > LIMITS.walls) {
    const message = `there are more walls than the limit of ${withCommas(LIMITS.walls)}`;
    return yield { part: 'wall', wall: LIMITS.walls, message, hint: 'join cells into rectangles' };
  }
  for (const [wall, { left, top, right, bottom }] of walls.entries()) {
    const [x, y] = fits(left, top, width, height) ? [right, bottom] : [left, top];
    if (!fits(x, y, width, height)) {
      const message = `this wall reaches (${x}, ${y}), outside the ${width} x ${height} field`;
      yield { part: 'wall', wall, message, hint: outsideHint(x, y, scenario) };
    } else if (!(left <= right && top <= bottom)) {
      const hint = 'left is at most right, and top at most bottom';
      yield { part: 'wall', wall, message: "a wall's corners are in the wrong order", hint };
    }
  }
}

/** Looking for a near name takes time in proportion to the robots. */
const MOST_SUGGESTIONS = 10;

function* teamProblems({ robots, teams = [] }: Scenario): Generator<Problem> {
  const names = new Set(robots.map(({ name }) => name));
  const members = new Set(teams.flatMap((team) => team.robots));
  const teamNames = new Set<string>();
  const teamOf = new Map<string, string>();
  let suggestions = 0;
  for (const { name: team, robots: listed } of teams) {
    const problem = (message: string, hint: string, member?: string): Problem => {
      return { part: 'team', team, member, message, hint };
    };
    const example = 'write it like "team Red: Star, Jet"';
    if (!isName(team))
      yield problem(`a team's name has 1 to ${LIMITS.nameLength} characters`, example);
    else if (listed.length === 0) yield problem(`team ${team} has no robots`, example);
    else if (teamNames.has(team) || (names.has(team) && !members.has(team))) {
      const hint = 'rename one; a robot in no team is a team under its own name';
      yield problem(`two teams are named "${team}"`, hint);
    }
    teamNames.add(team);
    for (const member of listed) {
      if (!names.has(member)) {
        const nearest = suggestions++ < MOST_SUGGESTIONS && nearestWord(String(member), names);
        const hint = nearest ? `did you mean ${nearest}?` : 'a team lists robots by their names';
        yield problem(`team ${team} lists "${member}", and no robot has that name`, hint, member);
      } else if (teamOf.has(member)) {
        const message = `${member} is already in team ${teamOf.get(member)}`;
        yield problem(message, 'list each robot once', member);
      } else teamOf.set(member, team);
    }
  }
}

function* robotProblems(scenario: Scenario, hasSize: boolean, walls?: WallMap): Generator<Problem> {
  const { width, height, robots } = scenario;
  const byName = new Map<string, number>();
  const byCell = new Map<string, number>();
  for (const [robot, { name, x, y }] of robots.entries()) {
    if (!isName(name)) {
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
      yield { part: 'position', robot, message, hint: outsideHint(x, y, scenario) };
    } else if (x !== 'random' && y !== 'random' && walls?.has(x, y)) {
      const message = `${name} at (${x}, ${y}) is in a wall`;
      yield { part: 'position', robot, message, hint: 'move it, or write "random random"' };
    } else if (other !== undefined) {
      const message = `${name} and ${robots[other]!.name} are both on the cell (${x}, ${y})`;
      const hint = 'a cell holds one robot: move one, or write "random random"';
      yield { part: 'position', robot, other, message, hint };
    } else if (x !== 'random' && y !== 'random') byCell.set(`${x} ${y}`, robot);
  }
}

function fullLineProblems({ width, height, robots }: Scenario, walls?: WallMap): Problem[] {
  if (robots.every(({ x, y }) => (x === 'random') === (y === 'random'))) return [];
  const pieces = robots.map((_, index) => ({ index, x: 0, y: 0, cell: 0 }));
  const placement = new Placement(new Field(width, height, walls), robots, pieces);
  const robot = placement.placeAll(new Random(0));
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
  const inWalls = hasSize ? [...wallProblems(scenario)] : [];
  const walls = hasSize && inWalls.length === 0 ? WallMap.of(scenario) : undefined;
  const cells = walls?.openCells ?? width * height;
  if (!hasSize) {
    const hint = `each side is from 1 to the limit of ${withCommas(LIMITS.side)} cells`;
    problems.push({ part: 'size', message: `a field cannot be ${width} x ${height}`, hint });
  } else if (robots.length > cells) {
    const message = `there are more robots than cells: ${robots.length} robots on ${counted(cells, walls ? 'free cell' : 'cell')}`;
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
  const inRobots = [...robotProblems(scenario, hasSize, walls), ...teamProblems(scenario)];
  const all = problems.concat(inWalls, inRobots);
  return all.length > 0 ? all : fullLineProblems(scenario, walls);
}

/** Whether the walls and teams of a scenario from a program or a replay can be read at all. */
export function hasSoundLists({ walls = [], teams = [] }: Scenario): boolean {
  if (!Array.isArray(walls) || !Array.isArray(teams)) return false;
  return walls.every(Boolean) && teams.every((team?: Team) => Array.isArray(team?.robots));
}

/** For scenarios that a program built. */
export function assertScenario(scenario: Scenario): void {
  if (!Array.isArray(scenario?.robots)) {
    throw new TypeError('a scenario is an object with robots: parseScenario makes one from text');
  }
  if (!hasSoundLists(scenario)) {
    throw new TypeError(
      'walls is a list of {left, top, right, bottom}, and teams of {name, robots}',
    );
  }
  const [problem] = scenarioProblems(scenario);
  if (problem !== undefined) throw new RangeError(`${problem.message}: ${problem.hint}`);
}
