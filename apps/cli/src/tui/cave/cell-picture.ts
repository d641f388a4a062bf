import type { Mark } from '@robotwar/core';
import type { CellBelief } from '@robotwar/wumpus';
import type { Advice, CellView, GameView } from '@robotwar/wumpus/internal/analysis';
import { percent } from '@robotwar/wumpus/internal/game';
import { styled, type Style } from '../../io/text.ts';
import { markPicture } from '../ui/drawing-style.ts';
import { centred, columnsOf, dim, type Size } from '../ui/text.ts';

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
  const middle = columnsOf(words) <= width ? words : things.map(asLetter).join(' ');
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
export function cellPicture(index: number, { view, advice, marks }: Scene, size: Size): string[] {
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
