import type { Point } from '@robotwar/core';
import { RULES } from '@robotwar/wumpus';
import type { GameView } from '@robotwar/wumpus/internal/analysis';
import { centred, dim, scrollTo, type Size } from '../ui/text.ts';
import { cellPicture, type Scene } from './cell-picture.ts';

/** For the row numbers. */
const MARGIN = 3;
const COMPACT_CELL: Size = { width: 4, height: 1 };
const TALLEST_CELL = 7;

/** The left end, the line, a joint, and the right end with a wall and without one. */
const GRID_LINES = { top: '┏━┯┓━', open: '┠╌┼┨┼', inner: '┠─┼┨┼', bottom: '┗━┷┛━' };

/** A cell's size inside grid lines; undefined if the cave is too large to be given any. */
function griddedCell(view: GameView, room: Size): Size | undefined {
  const height = Math.min(TALLEST_CELL, Math.floor((room.height - 2) / view.height) - 1);
  const widest = Math.floor((room.width - MARGIN - 1) / view.width) - 1;
  const width = Math.min(widest, 2 * height + 3);
  return height >= 1 && width >= COMPACT_CELL.width ? { width, height } : undefined;
}

/** As many of `total` numbers as fit, around `focus`. */
function inView(focus: number, fitting: number, total: number): number[] {
  const length = Math.min(fitting, total);
  const first = scrollTo(focus, length, total);
  return Array.from({ length }, (_, place) => first + place);
}

/** The cave as lines of text. One that is too large is drawn compactly, around `centre`. */
export function caveMap(scene: Scene, room: Size, centre: Point): string[] {
  const { view } = scene;
  const gridded = griddedCell(view, room);
  const cell = gridded ?? COMPACT_CELL;
  const xs = inView(centre.x, Math.floor((room.width - MARGIN - 1) / (cell.width + 1)), view.width);
  const ys = inView(centre.y, room.height - 3, view.height).reverse();
  // A dashed edge means that the cave may go on.
  const hasRightWall = view.widthIsKnown && xs.at(-1) === view.width - 1;
  const hasTopWall = view.heightIsKnown && ys[0] === view.height - 1;
  const { origin } = RULES[view.rules];
  const indent = ' '.repeat(MARGIN);

  const across = ([left, line, joint, wall, open]: string): string => {
    const middle = xs.map(() => line!.repeat(cell.width)).join(gridded ? joint : line);
    return indent + dim(`${left}${middle}${hasRightWall ? wall : open}`);
  };
  const lines = [across(hasTopWall ? GRID_LINES.top : GRID_LINES.open)];
  for (const y of ys) {
    const pictures = xs.map((x) => cellPicture(y * view.width + x, scene, cell));
    for (let row = 0; row < cell.height; row++) {
      const label = row === (cell.height - 1) >> 1 ? `${y + origin} ` : '';
      const cells = pictures.map((picture) => picture[row]).join(gridded ? dim('│') : ' ');
      const left = label.padStart(MARGIN) + (xs[0] === 0 ? '┃' : '╎');
      lines.push(dim(left) + cells + dim(hasRightWall ? '┃' : '╎'));
    }
    if (gridded && y > 0) lines.push(across(GRID_LINES.inner));
  }
  lines.push(across(ys.at(-1) === 0 ? GRID_LINES.bottom : GRID_LINES.open));
  lines.push(`${indent} ${dim(xs.map((x) => centred(`${x + origin}`, cell.width)).join(' '))}`);
  return lines;
}
