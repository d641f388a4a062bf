import type { Mark, Point } from '@robotwar/core';
import { RULES, type CellBelief } from '@robotwar/wumpus';
import type { Advice, CellView, GameView } from '@robotwar/wumpus/internal/analysis';
import { percent } from '@robotwar/wumpus/internal/game';
import { styled, widthOf, type Style } from '../../io/text.ts';
import { markPicture } from '../ui/drawing-style.ts';
import { centred, dim, scrollTo, type Size } from '../ui/text.ts';

/** For the row numbers. */
const MARGIN = 3;
const COMPACT_CELL: Size = { width: 4, height: 1 };
const TALLEST_CELL = 7;

/** The left end, the line, a joint, and the right end with a wall and without one. */
const GRID_LINES = { top: '┏━┯┓━', open: '┠╌┼┨┼', inner: '┠─┼┨┼', bottom: '┗━┷┛━' };
export const FACING_ARROWS = { up: '▲', right: '►', down: '▼', left: '◄' } as const;
const VERDICT_STYLES = { safe: 'green', risky: 'yellow', deadly: 'red', outside: 'dim' } as const;

/** The cave as it is known, with what the coach says and what the agent has drawn. */
export interface Scene {
  readonly view: GameView;
  readonly advice: Advice | undefined;
  readonly marks: readonly Mark[];
}

/** Something in a cell, as a word and as one character. */
type Thing = readonly [word: string, letter: string, style: Style];

const STENCH: Thing = ['stench', 's', 'magenta'];
const BREEZE: Thing = ['breeze', 'b', 'cyan'];

const asWord = ([word, , style]: Thing): string => styled(style, word);
const asLetter = ([, letter, style]: Thing): string => styled(style, letter);
const short = (chance: number): string => percent(chance).replace(' ', '');

function occupantsOf(cell: CellView, view: GameView): Thing[] {
  const arrow = FACING_ARROWS[view.facing];
  const things: (Thing | false)[] = [
    cell.x === view.cell.x && cell.y === view.cell.y && [arrow, arrow, ['bold', 'greenBright']],
    cell.pit && ['PIT', 'P', ['bold', 'red']],
    cell.wumpus && (view.wumpusIsAlive ? ['WUMPUS', 'W', ['bold', 'red']] : ['dead W', 'w', 'red']),
    cell.gold && ['GOLD', 'G', ['bold', 'yellow']],
  ];
  return things.filter((thing) => thing !== false);
}

/** The cell's top, middle and bottom texts: words where they fit, else letters. */
function seenTexts(cell: CellView, view: GameView, { width, height }: Size): string[] {
  const things = occupantsOf(cell, view);
  if (height < 3 || width < 6) {
    const percepts = [...(cell.stench ? [STENCH] : []), ...(cell.breeze ? [BREEZE] : [])];
    return ['', [...things, ...percepts].map(asLetter).join(''), ''];
  }
  const words = things.map(asWord).join(' ');
  const middle = widthOf(words) <= width ? words : things.map(asLetter).join(' ');
  return [cell.stench ? asWord(STENCH) : '', middle, cell.breeze ? asWord(BREEZE) : ''];
}

function riskTexts(belief: CellBelief, isTarget: boolean, { width }: Size): string[] {
  const { verdict, risk, pit, wumpus } = belief;
  const text = { safe: 'safe', outside: 'rock', risky: short(risk), deadly: '100%' }[verdict];
  const marked = text.length + 2 <= width ? `»${text}«` : `»${text.replace('safe', '0%')}`;
  const part = (label: string, chance: number): string =>
    risk > 0 && chance > 0 && width >= 8 ? dim(`${label} ${short(chance)}`) : '';
  const colour = VERDICT_STYLES[verdict];
  const middle = isTarget ? styled(['bold', 'inverse', colour], marked) : styled(colour, text);
  return [part('pit', pit), middle, part('W', wumpus)];
}

/** The lines of one cell, each of exactly the given width. */
function cellPicture(index: number, { view, advice, marks }: Scene, size: Size): string[] {
  const cell = view.cells[index]!;
  const mark = marks.findLast(({ x, y }) => x === cell.x && y === cell.y);
  const { width, height } = size;
  const belief = cell.visited ? undefined : advice?.beliefs.cells[index];
  const isTarget = cell.x === advice?.target.x && cell.y === advice.target.y;
  const texts = belief ? riskTexts(belief, isTarget, size) : seenTexts(cell, view, size);
  const isUnexplored = !cell.visited && !belief;
  const middle = (height - 1) >> 1;
  const rows = Array.from(
    { length: height },
    (_, row) => (height >= 3 || row === middle ? texts[row - middle + 1] : '') ?? '',
  );
  const free = rows[middle] === '' ? middle : rows.indexOf('');
  if (mark && free >= 0) {
    const { text, style } = markPicture(mark, width);
    rows[free] = styled(style, text);
  }
  return rows.map((text, row) => {
    if (text !== '' || !isUnexplored) return centred(text, width);
    return dim(view.isRevealed ? centred(row === middle ? '·' : '', width) : '░'.repeat(width));
  });
}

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
