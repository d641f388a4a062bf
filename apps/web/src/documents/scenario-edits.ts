// Changes to a scenario's text that leave its comments and layout as the user wrote them.
import type { Point, RobotTypes } from '@robotwar/core';
import { checkScenario } from '@robotwar/core/internal/scenario';

type Place = Point | 'random';

function written(place: Place): string {
  return place === 'random' ? 'random random' : `${place.x} ${place.y}`;
}

/** Corrects the "robots:" line, if there is one. */
function recounted(text: string, types: RobotTypes): string {
  const { countLine, positions } = checkScenario(text, types);
  if (countLine === undefined) return text;
  const lines = text.split('\n');
  const index = countLine - 1;
  return lines
    .with(index, lines[index]!.replace(/[\d０-９]+(?:[,_ ]\d{3}\b)*/, String(positions.length)))
    .join('\n');
}

export function moveRobot(text: string, types: RobotTypes, robot: number, to: Place): string {
  const { line, column, length } = checkScenario(text, types).positions[robot]!;
  const lines = text.split('\n');
  const old = lines[line! - 1]!;
  const moved = old.slice(0, column! - 1) + written(to) + old.slice(column! - 1 + length!);
  return lines.with(line! - 1, moved).join('\n');
}

export function removeRobot(text: string, types: RobotTypes, robot: number): string {
  const { line } = checkScenario(text, types).positions[robot]!;
  const lines = text.split('\n').toSpliced(line! - 1, 1);
  return recounted(lines.join('\n'), types);
}

/** Adds a robot after the last one, named after its type. */
export function addRobot(text: string, types: RobotTypes, type: string, at: Place): string {
  const taken = new Set(text.toLowerCase().split(/[\s,;"]+/));
  let number = 1;
  while (taken.has(`${type}${number}`.toLowerCase())) number++;
  return recounted(`${text.trimEnd()}\n${type} ${type}${number} ${written(at)}\n`, types);
}

const lineStartingWith = (type: string): RegExp =>
  new RegExp(`^([ \\t"|]*)${type.replace(/[^\p{L}\p{N}_]/gu, '.')}(?=[\\s,;"|])`, 'gimu');

export function namesType(text: string, type: string): boolean {
  return lineStartingWith(type).test(text);
}

export function renameType(text: string, from: string, to: string): string {
  return text.replace(lineStartingWith(from), (_, before: string) => before + to);
}

/** Where a robot of an earlier list is now, if it is still there. */
export function indexAfterEdit(
  name: string,
  index: number,
  names: readonly string[],
): number | undefined {
  const now = names[index] === name ? index : names.indexOf(name);
  return now < 0 ? undefined : now;
}
