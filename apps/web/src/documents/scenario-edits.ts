// Changes to a scenario's text, made at the places where the parser found its parts. Comments,
// separators, quotes and whatever surrounds the scenario stay as the user wrote them.
import { RoboCop, type Point, type RobotTypes, type Wall } from '@robotwar/core';
import { formatTeam, formatWall } from '@robotwar/core/internal/model';
import { checkScenario, membersOf, type ScenarioLines } from '@robotwar/core/internal/scenario';
import { linesOf, spanOf } from '@robotwar/core/internal/support';

type Place = Point | 'random';
type RobotLine = ScenarioLines['robots'][number];
type Span = RobotLine['name'];

const NO_LINES: ScenarioLines = { headers: {}, robots: [], walls: [], teams: [] };

const linesIn = (text: string, types: RobotTypes): ScenarioLines =>
  checkScenario(text, types).lines ?? NO_LINES;

function rewritten(row: string, span: Span, change: (old: string) => string): string {
  const start = span.column! - 1;
  const end = start + span.length!;
  return row.slice(0, start) + change(row.slice(start, end)) + row.slice(end);
}

/** Puts a value in the place of another, inside the same quotes. */
const quotedAlike = (value: string) => (old: string) =>
  /^["“].*["”]$/.test(old) ? old[0] + value + old.at(-1) : value;

const lacksType = ({ line, name }: RobotLine): boolean => line.words[0]!.column >= name.column!;

/** What parts a robot's name from its position. */
function separatorOf({ line, name, position }: RobotLine): string {
  const gap = line.text.slice(name.column! - 1 + name.length!, position.column! - 1);
  return /\s*[,;|\t]\s*/.exec(gap)?.[0] ?? ' ';
}

/** A line that gives no type gets one. */
function withType(row: string, robot: RobotLine, type: string): string {
  const { line, name } = robot;
  if (lacksType(robot)) return rewritten(row, name, (old) => type + separatorOf(robot) + old);
  const words = line.words.filter(({ column }) => column < name.column!);
  return rewritten(row, spanOf(line, words[0], words.at(-1)), quotedAlike(type));
}

function withPlace(row: string, robot: RobotLine, place: Place): string {
  const { line, position } = robot;
  const [x, y] = place === 'random' ? [place, place] : [place.x, place.y];
  const coordinate = (value: number | string) => (old: string) =>
    old.replace(/[^\s"“”()[\]]+/, String(value));
  const [first, second] = line.words
    .filter(({ column }) => column >= position.column!)
    .map((word) => spanOf(line, word));
  if (second) return rewritten(rewritten(row, second, coordinate(y)), first!, coordinate(x));
  // One "random" becomes two words.
  const separator = separatorOf(robot);
  return rewritten(row, position, (old) => coordinate(x)(old) + separator + coordinate(y)(old));
}

function retyped(text: string, robots: readonly RobotLine[], type: string): string {
  const rows = [...linesOf(text)];
  for (const each of robots) rows[each.line.number - 1] = withType(each.line.text, each, type);
  return rows.join('\n');
}

/** A new robot's line, written as the model is, less its comment. */
function lineLike(model: RobotLine, type: string, name: string, place: Place): string {
  const { text, content } = model.line;
  const placed = withPlace(text.slice(0, content.length).trimEnd(), model, place);
  const row = withType(rewritten(placed, model.name, quotedAlike(name)), model, type);
  // A spreadsheet's quotes may have closed after the comment.
  return row.split('"').length % 2 === 0 ? `${row}"` : row;
}

/** The text's lines, with the "robots:" line, if there is one, made right for so many more robots. */
function recounted(text: string, { headers, robots }: ScenarioLines, by: number): string[] {
  const rows = [...linesOf(text)];
  if (headers.robots?.values[0] === undefined) return rows;
  const { line } = headers.robots;
  const digits = /\d+(?:\D\d{3}\b)*/.exec(line.content)!;
  const span = { column: digits.index + 1, length: digits[0].length };
  const row = rewritten(line.text, span, () => String(robots.length + by));
  return rows.with(line.number - 1, row);
}

const headerEndOf = ({ headers }: ScenarioLines): number =>
  Math.max(0, ...Object.values(headers).map(({ line }) => line.number));

export function moveRobot(text: string, types: RobotTypes, robot: number, to: Place): string {
  const moved = linesIn(text, types).robots[robot]!;
  const row = withPlace(moved.line.text, moved, to);
  return [...linesOf(text)].with(moved.line.number - 1, row).join('\n');
}

export function removeRobot(text: string, types: RobotTypes, robot: number): string {
  const alone = setTeam(text, types, robot);
  const lines = linesIn(alone, types);
  const { number } = lines.robots[robot]!.line;
  return recounted(alone, lines, -1)
    .toSpliced(number - 1, 1)
    .join('\n');
}

/** Adds a robot after the last one, named after its type. */
export function addRobot(given: string, types: RobotTypes, type: string, at: Place): string {
  // Either every line gives a type, or none does.
  const text = retyped(given, linesIn(given, types).robots.filter(lacksType), 'GenericRobot');
  const lines = linesIn(text, types);
  const taken = new Set(lines.robots.map(({ robot }) => robot!.name.toLowerCase()));
  const stem = type.replace(/\d$/, '$&_');
  let number = 1;
  while (taken.has(`${stem}${number}`.toLowerCase())) number++;
  const name = `${stem}${number}`;

  const last = lines.robots.at(-1);
  const position = at === 'random' ? 'random random' : `${at.x} ${at.y}`;
  const row = last ? lineLike(last, type, name, at) : `${type} ${name} ${position}`;
  return recounted(text, lines, 1)
    .toSpliced(last?.line.number ?? headerEndOf(lines), 0, row)
    .join('\n');
}

export function addWall(text: string, types: RobotTypes, wall: Wall): string {
  const lines = linesIn(text, types);
  const after = lines.walls.at(-1)?.line.number ?? headerEndOf(lines);
  return [...linesOf(text)].toSpliced(after, 0, formatWall(wall)).join('\n');
}

/** Removes the last of the walls that cover a cell. */
export function removeWall(text: string, types: RobotTypes, { x, y }: Point): string {
  const { line } = linesIn(text, types).walls.findLast(
    ({ wall }) => x >= wall!.left && x <= wall!.right && y >= wall!.top && y <= wall!.bottom,
  )!;
  return [...linesOf(text)].toSpliced(line.number - 1, 1).join('\n');
}

/** Puts a robot in a team, or in none. A team's line that changes keeps only its comment. */
export function setTeam(text: string, types: RobotTypes, robot: number, team?: string): string {
  const lines = linesIn(text, types);
  const names = new Set(lines.robots.map((each) => each.robot!.name));
  const { name } = lines.robots[robot]!.robot!;
  const joined = lines.teams.findLast((each) => each.name === team);
  const rows = [...linesOf(text)].map((row) => [row]);
  for (const each of lines.teams) {
    const members = membersOf(each, names);
    if (each !== joined && !members.includes(name)) continue;
    const robots = members.filter((member) => member !== name);
    if (each === joined) robots.push(name);
    const comment = each.line.text.slice(each.line.content.length);
    rows[each.line.number - 1] = formatTeam({ name: each.name, robots }).map((row) =>
      `${row} ${comment}`.trimEnd(),
    );
  }
  if (team !== undefined && !joined) {
    const after = lines.teams.at(-1)?.line.number ?? headerEndOf(lines);
    rows[after - 1]!.push(...formatTeam({ name: team, robots: [name] }));
  }
  return rows.flat().join('\n');
}

function linesOfType(text: string, type: string): RobotLine[] {
  return linesIn(text, { [type]: RoboCop }).robots.filter(({ robot }) => robot!.type === type);
}

export function namesType(text: string, type: string): boolean {
  return linesOfType(text, type).length > 0;
}

export function renameType(text: string, from: string, to: string): string {
  return retyped(text, linesOfType(text, from), to);
}

/** Where a robot of an earlier list is now, if it is still there. */
export function indexAfterEdit(name: string, index: number, names: string[]): number | undefined {
  const now = names[index] === name ? index : names.indexOf(name);
  return now < 0 ? undefined : now;
}
