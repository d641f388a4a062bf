import type { Wall } from '../model/scenario.ts';
import type { Diagnostic } from '../support/diagnostics.ts';
import { spanOf, wholeNumber, type SourceLine } from '../support/source-lines.ts';

export interface WallLine {
  readonly line: SourceLine;
  /** Absent if the line has a problem. */
  readonly wall?: Wall;
  readonly problem?: Diagnostic;
}

const KEY = /^[\s,;"]*walls?[\s,;"]*(?:(?<colon>[:=])|(?=[-+(\d]|$))/i;
// All that may stand between the numbers. A dash straight before a number is a minus sign.
const BETWEEN = /(?:[\s,;"()[\]–]|to|\.\.|->|-(?!\d)|(?<=\d)-)+/i;

/** Reads a line such as "wall: 4 0 to 4 5"; undefined for any other kind of line. */
export function readWallLine(line: SourceLine, isRobot: () => boolean): WallLine | undefined {
  const match = KEY.exec(line.content);
  if (match === null || (!match.groups!.colon && isRobot())) return undefined;
  const rest = line.content.slice(match[0].length);
  const numbers = rest.split(BETWEEN).filter(Boolean).map(wholeNumber);
  if ((numbers.length !== 2 && numbers.length !== 4) || numbers.includes(undefined)) {
    const message = 'a wall is one cell, or two corners of a rectangle, in whole numbers';
    const hint = 'write it like "wall: 6 7" or "wall: 4 0 to 4 5"';
    return { line, problem: { severity: 'error', message, hint, ...spanOf(line) } };
  }
  const [x, y, toX = x, toY = y] = numbers as [number, number, number?, number?];
  const [left, right] = [Math.min(x, toX), Math.max(x, toX)];
  return { line, wall: { left, top: Math.min(y, toY), right, bottom: Math.max(y, toY) } };
}
