import type { Point } from '../model/offsets.ts';
import { labelsOf } from '../viewing/map-labels.ts';
import { actionsOf, isSameCell, movesBetween, type Board } from './board.ts';

const MARGIN = 2;
/** A cell that is further from the robot is left out of the picture. */
const FURTHEST = 13;
const MOST_NAMED = 8;

function span(a: number, b: number): number[] {
  const first = Math.min(a, b) - MARGIN;
  return Array.from({ length: Math.abs(a - b) + 2 * MARGIN + 1 }, (_, index) => first + index);
}

/**
 * Keeps the cells around a robot, with the turn's victims still on them. The result draws them,
 * once it is known where the field begins. The cell in question is in brackets.
 */
export function sketch(
  board: Board,
  actor: Point & { readonly name: string },
  cell: Point,
): (origin: number) => string[] {
  const marked = movesBetween(actor, cell) > FURTHEST ? actor : cell;
  const [columns, rows] = [span(actor.x, marked.x), span(actor.y, marked.y)];
  const victims = board.turn ? actionsOf(board.turn, 'kill').map(({ target }) => target) : [];
  const others = [...board.robots.values()]
    .filter((each) => each.name !== actor.name && (each.isOnField || victims.includes(each)))
    .filter(({ x, y }) => columns.includes(x) && rows.includes(y));
  const robots = [actor, ...others].map(({ name, x, y }) => ({ name, x, y }));
  const labels = labelsOf(robots);
  const legend = robots.slice(0, MOST_NAMED).map(({ name }, index) => `${labels[index]} ${name}`);

  return (origin) => {
    const isShown = (size: number, ends: number[]) => (value: number) =>
      ends.includes(value) || (value >= origin - 1 && value <= size + origin);
    const xs = columns.filter(isShown(board.width, [actor.x, marked.x]));
    const ys = rows.filter(isShown(board.height, [actor.y, marked.y]));
    const width = 1 + Math.max(2, ...[...xs, ...ys].map((value) => String(value).length));
    const drawn = (at: Point): string => {
      const here = labels.filter((_, index) => isSameCell(robots[index]!, at)).slice(0, 2);
      const text = here.join('') || (board.contains(at, origin) ? '.' : '#');
      return isSameCell(at, marked) && marked === cell ? `[${text}]` : `${text} `;
    };
    const row = (head: string, cells: string[]): string =>
      [`${head} `, ...cells].reduce((line, text) => line + text.padStart(width + 1), '').trimEnd();
    const axis = xs.map((x) => `${x} `);
    const cellsOf = (y: number): string[] => xs.map((x) => drawn({ x, y }));
    return [row('', axis), ...ys.map((y) => row(String(y), cellsOf(y))), legend.join(', ')];
  };
}
