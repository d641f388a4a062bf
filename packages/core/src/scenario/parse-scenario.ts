import { typeNames } from '../robots/built-in-types.ts';
import { decodeText } from '../support/decode.ts';
import { hasErrors, InputError, type Diagnostic } from '../support/diagnostics.ts';
import { HEADER_EXAMPLES, readHeaderLine, type HeaderKey, type HeaderLine } from './header-line.ts';
import { LIMITS } from '../model/limits.ts';
import { endsInPosition, RobotLineReader, type RobotLine } from './robot-line.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { scenarioProblems, TOO_MANY_ROBOTS, type Problem } from './scenario-problems.ts';
import type { Scenario } from '../model/scenario.ts';
import { lineOverLimit, looksBinary, sourceLines, spanOf } from '../support/source-lines.ts';
import type { SourceLine, Span } from '../support/source-lines.ts';
import { membersOf, readTeamLine, teamsOf, type TeamLine } from './team-line.ts';
import { readWallLine, type WallLine } from './wall-line.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { counted, withCommas } from '../support/text.ts';

export interface ParseOptions {
  /** The name that messages give the file. */
  readonly file?: string;
  /** Your own types, which the scenario may then name. */
  readonly types?: StarterTypes;
}

type Headers = Partial<Record<HeaderKey, HeaderLine>>;

/** Where each part of a scenario is written, for editors. */
export interface ScenarioLines {
  readonly headers: Headers;
  /** In the order of the scenario's robots. */
  readonly robots: readonly RobotLine[];
  /** In the order of the scenario's walls. */
  readonly walls: readonly WallLine[];
  readonly teams: readonly TeamLine[];
}

export interface ScenarioReport {
  /** Absent if there is an error. */
  readonly scenario?: Scenario;
  readonly diagnostics: readonly Diagnostic[];
  /** Absent if the file is refused as a whole. */
  readonly lines?: ScenarioLines;
}

// A rule of dashes, or the captions of a table.
const DECORATION = /^[-=_*~+| ]+$|^(robot ?)?(type (robot ?)?name\b|name x y$)/i;
const CLOSING_WORDS = /^\W*((the )?end( of (the )?(file|scenario|input))?|eof)\W*$/i;

function error(message: string, hint: string, span?: Span): Diagnostic {
  return { severity: 'error', message, hint, ...span };
}

function note(line: SourceLine, message: string, hint?: string): Diagnostic {
  return { severity: 'note', message, hint, ...spanOf(line) };
}

function titleNote(line: SourceLine, likeness: string): Diagnostic {
  const hint = `if it is a ${likeness}, move it below the header`;
  return note(line, 'this line is passed over as a title', hint);
}

function sortLines(
  lines: Iterable<SourceLine>,
  reader: RobotLineReader,
  diagnostics: Diagnostic[],
): Omit<ScenarioLines, 'robots'> & { robotLines: SourceLine[] } {
  const headers: Headers = {};
  const robotLines: SourceLine[] = [];
  const walls: WallLine[] = [];
  const teams: TeamLine[] = [];
  let isTitle = true;
  for (const line of lines) {
    const wall = readWallLine(line, () => reader.resembles(line));
    if (wall?.wall) walls.push(wall);
    else if (wall && (!isTitle || /\d/.test(line.words[1]?.text[0] ?? '')))
      diagnostics.push(wall.problem!);
    const team = readTeamLine(line, isTitle);
    const isTeam = team !== undefined && !reader.resembles(line);
    if (isTeam) teams.push(team);
    if (wall || isTeam) continue;
    const header = readHeaderLine(line);
    // "Robots: the final battle" is a title too.
    const isCaption = header?.key === 'robots' && header.problem !== undefined;
    isTitle &&= (header === undefined || isCaption) && !reader.resembles(line);
    if (isTitle && endsInPosition(line)) diagnostics.push(titleNote(line, 'robot'));
    if (isTitle || DECORATION.test(line.words.map((word) => word.text).join(' '))) continue;
    if (header === undefined) {
      if (robotLines.push(line) > LIMITS.robots) break;
      continue;
    }
    const earlier = headers[header.key];
    if (header.problem) diagnostics.push(header.problem);
    if (!earlier?.values.length) headers[header.key] = header;
    else if (header.values.length > 0 && header.values.join() !== earlier.values.join()) {
      const message = `line ${earlier.line.number} has already given another value for this`;
      diagnostics.push(error(message, 'keep one of the two lines', spanOf(line)));
    }
  }
  if (CLOSING_WORDS.test(robotLines.at(-1)?.content ?? '')) {
    diagnostics.push(note(robotLines.pop()!, 'this closing line is passed over'));
  }
  return { headers, robotLines, walls, teams };
}

/** Above the header, a team's line is a title unless it names only robots. */
function withoutTitles(
  teams: readonly TeamLine[],
  names: ReadonlySet<string>,
  diagnostics: Diagnostic[],
): TeamLine[] {
  return teams.filter((team) => {
    if (!team.mayBeTitle) return true;
    const members = membersOf(team, names);
    const known = members.filter((name) => names.has(name)).length;
    if (known > 0 && known < members.length) diagnostics.push(titleNote(team.line, 'team'));
    return known > 0 && known === members.length;
  });
}

/** A wrong count is only a warning, unless a line that was not understood may be its cause. */
function countProblems(header: HeaderLine | undefined, read: readonly RobotLine[]): Diagnostic[] {
  const count = read.filter(({ isStray }) => !isStray).length;
  const [declared = count] = header?.values ?? [];
  if (declared === count) return [];
  const span = spanOf(header!.line);
  if (declared > LIMITS.robots) return [error(TOO_MANY_ROBOTS.message, TOO_MANY_ROBOTS.hint, span)];
  const severity = read.some(({ diagnostics }) => hasErrors(diagnostics)) ? 'error' : 'warning';
  const message = `this line says ${counted(declared, 'robot')}, but the file lists ${count}`;
  return [{ severity, message, hint: `write "robots: ${count}", or leave this line out`, ...span }];
}

function locate(problem: Problem, lines: ScenarioLines, top: Span): Diagnostic {
  const { part, robot, other, wall, team, member, message, hint } = problem;
  const { headers, robots, walls, teams } = lines;
  if (part === 'wall') return error(message, hint, spanOf(walls[wall!]!.line));
  if (part === 'team') {
    const own = teams.filter(({ name }) => name === team);
    const { line } = own.findLast(({ line }) => member && line.content.includes(member)) ?? own[0]!;
    return error(message, hint, spanOf(line));
  }
  if (part === 'name' || part === 'position') {
    const clash =
      other === undefined ? '' : ` (the other is on line ${robots[other]!.line.number})`;
    return error(message + clash, hint, robots[robot!]![part]);
  }
  return error(message, hint, headers[part] ? spanOf(headers[part].line) : top);
}

function refusal(message: string, hint: string, line = 1): ScenarioReport {
  return { diagnostics: [error(message, hint, { line })] };
}

/** Reads a scenario and reports all of its problems at once. An arena may list no robots. */
export function checkScenario(
  source: string | Uint8Array,
  types?: StarterTypes,
  isArena = false,
): ScenarioReport {
  if (source.length > LIMITS.scenarioBytes) {
    const limit = `a scenario is at most ${withCommas(LIMITS.scenarioBytes)} bytes`;
    return refusal('this file is too large', limit);
  }
  const text = decodeText(source);
  if (looksBinary(text) || text.startsWith('{\\rtf')) {
    return refusal('this is not a plain text file', 'save it as plain text (.txt)');
  }
  const overLimit = lineOverLimit(text, LIMITS.scenarioLines, LIMITS.lineLength);
  if (overLimit !== undefined) {
    const limit = `a scenario has at most ${withCommas(LIMITS.scenarioLines)} lines of ${withCommas(LIMITS.lineLength)} characters`;
    const isLong = overLimit <= LIMITS.scenarioLines;
    const message = isLong ? 'this line is too long' : 'this file has too many lines';
    return refusal(message, limit, overLimit);
  }
  const [firstLine] = sourceLines(text);
  const start = `a scenario starts like "${HEADER_EXAMPLES.size}"`;
  if (firstLine === undefined) return refusal('this file is empty', start);

  const diagnostics: Diagnostic[] = [];
  const reader = new RobotLineReader(typeNames(types));
  const { headers, robotLines, walls, teams } = sortLines(sourceLines(text), reader, diagnostics);
  if (Object.keys(headers).length + robotLines.length === 0) {
    const hint = `${start}; a cave is for Wumpus World`;
    return refusal('this is not a scenario: it has no header and no robots', hint);
  }
  if (robotLines.length > LIMITS.robots) {
    const { message, hint } = TOO_MANY_ROBOTS;
    return { diagnostics: [error(message, hint, spanOf(robotLines[LIMITS.robots]!))] };
  }

  const implied = reader.lacksTypes(robotLines) ? 'GenericRobot' : undefined;
  if (implied) {
    const message = `no line gives a robot type, so every robot is a ${implied}`;
    diagnostics.push(note(robotLines.find(endsInPosition)!, message));
  }
  const read = robotLines.map((line) => reader.read(line, implied));
  const robots = read.filter(({ robot }) => robot !== undefined);
  const [width = NaN, height = NaN] = headers.size?.values ?? [];
  const [steps = NaN] = headers.steps?.values ?? [];
  const names = new Set(robots.map(({ robot }) => robot!.name));
  const lines = { headers, robots, walls, teams: withoutTitles(teams, names, diagnostics) };
  const scenario = {
    ...{ width, height, steps, robots: robots.map(({ robot }) => robot!) },
    ...(walls.length > 0 && { walls: walls.map(({ wall }) => wall!) }),
    ...(lines.teams.length > 0 && { teams: teamsOf(lines.teams, names) }),
  };
  // What could not be read has its message already.
  const isUnread: Partial<Record<Problem['part'], boolean>> = {
    size: isNaN(width),
    steps: isNaN(steps),
    robots: read.length > 0 || isArena,
    team: robots.length < read.length,
  };
  const top = { line: firstLine.number };
  const missing = { size: 'the field size is missing', steps: 'the number of steps is missing' };
  for (const key of (['size', 'steps'] as const).filter((each) => !headers[each])) {
    diagnostics.push(error(missing[key], `add a line like "${HEADER_EXAMPLES[key]}"`, top));
  }
  const all = [
    ...diagnostics,
    ...countProblems(headers.robots, read),
    ...read.flatMap((line) => line.diagnostics),
    ...scenarioProblems(scenario)
      .filter(({ part }) => !isUnread[part])
      .map((problem) => locate(problem, lines, top)),
  ].sort((a, b) => a.line! - b.line!);
  return { scenario: hasErrors(all) ? undefined : scenario, diagnostics: all, lines };
}

/** Reads a scenario's text, or its bytes in any common encoding. Throws an `InputError`. */
export function parseScenario(source: string | Uint8Array, options: ParseOptions = {}): Scenario {
  warnOfUnknownOptions('parseScenario', options, ['file', 'types']);
  const { scenario, diagnostics } = checkScenario(source, options.types);
  if (scenario === undefined) throw new InputError(options.file ?? 'scenario', diagnostics);
  return scenario;
}
