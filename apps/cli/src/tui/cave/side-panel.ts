// The lines beside the cave: the player's state, then the goal, the coach, the agent or the review.
import type { Action, Cell, Game, Grade } from '@robotwar/wumpus';
import type { Advice, GameView } from '@robotwar/wumpus/internal/analysis';
import { ACTION_LABELS, cellName, hasPoints } from '@robotwar/wumpus/internal/game';
import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
import { styled, type Style } from '../../io/text.ts';
import { bold, dim, fit, keyCap, plain, scrollTo, spread, wrap, type Size } from '../ui/text.ts';
import { FACING_ARROWS, type Scene } from './cave-map.ts';
import type { CaveViewer } from './cave-viewer.ts';

/** Kept for the comment even if it is shorter, so that the list does not jump. */
const COMMENT_ROWS = 6;
const GRADE_STYLES: Readonly<Record<Grade, Style>> = {
  best: 'green',
  good: 'cyan',
  inaccuracy: 'yellow',
  mistake: 'red',
  blunder: ['bold', 'red'],
};
const ACTION_KEYS: Readonly<Record<Action, string>> = {
  forward: '↑ 1',
  left: '← 2',
  right: '→ 3',
  shoot: 's 4',
  grab: 'g',
  climb: 'c',
};

function statusNotes({ now, rules }: Game): string[] {
  const { cell, facing, arrows, score, hasGold } = now;
  const facts = [
    `${dim('Arrows')} ${arrows}`,
    ...(hasPoints(rules) ? [`${dim('Score')} ${score}`] : []),
    ...(hasGold ? [styled(['bold', 'yellow'], 'Gold')] : []),
  ];
  const place = `${dim('At')} ${cellName(cell, rules)}  ${dim('Facing')} ${facing}`;
  return [`${place} ${FACING_ARROWS[facing]}`, facts.join('  ')];
}

/** The goal and the keys, for a player who has read nothing. */
function goalNotes({ rules }: Game): string[] {
  const exit = cellName({ x: 0, y: 0 }, rules);
  return [
    rules.goldWinsAtOnce ? 'Find the gold.' : `Grab the gold, then climb out at ${exit}.`,
    'A breeze means a pit next door, and a stench the Wumpus.',
    '',
    ...rules.actions.map((action) => fit(keyCap(ACTION_KEYS[action]), 5) + ACTION_LABELS[action]),
    `${fit(keyCap('h'), 5)}Ask the coach`,
  ];
}

/** The best move and why, then the cells that could be explored next, nearest first. */
function coachNotes(advice: Advice, view: GameView, { rules }: Game): string[] {
  const { action, why, beliefs } = advice;
  const distance = (a: Cell, b = view.cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const visited = view.cells.filter((cell) => cell.visited);
  const frontier = beliefs.cells
    .filter((cell, index) => !view.cells[index]!.visited && cell.verdict !== 'outside')
    .filter((cell) => visited.some((other) => distance(cell, other) === 1))
    .sort((a, b) => distance(a) - distance(b));
  const key = keyCap(ACTION_KEYS[action][0]!);
  return [
    `${bold(`Coach: ${ACTION_LABELS[action].toLowerCase()}`)} (${key})`,
    why,
    ...(beliefs.prior === 'wider' ? [dim('No random cave fits these percepts.')] : []),
    ...(beliefs.isExact ? [] : [dim('The chances of pits are estimates.')]),
    '',
    ...frontier.map((cell) => `${bold(cellName(cell, rules))} ${cell.reason}`),
  ];
}

/** What the agent last said, up to the move that is shown. */
function remarkNotes({ record, choicesShown }: CaveSession): string[] {
  const said = record.remarks?.filter(({ move }) => move < choicesShown) ?? [];
  const last = said.at(-1)?.move;
  if (last === undefined) return [];
  const texts = said.filter(({ move }) => move === last).map(({ text }) => plain(text));
  return [dim(`At move ${last + 1} it said:`), ...texts];
}

function commentOn({ review, noReview, session: { cursor, isAtEnd } }: CaveViewer): string {
  if (review === undefined) return plain(noReview);
  const move = review.moves[cursor - 1];
  if (move === undefined) return review.summary;
  if (!isAtEnd) return move.comment;
  return move.cost > 0 ? `${move.comment} ${review.summary}` : review.summary;
}

/** The game's moves with their grades, and below them a comment on the one at the cursor. */
function reviewLines(viewer: CaveViewer, { width, height }: Size): string[] {
  const { game, cursor, isAtEnd } = viewer.session;
  const notes = [commentOn(viewer), ...(isAtEnd ? [] : remarkNotes(viewer.session))];
  const comment = notes.flatMap((note) => wrap(note, width));
  const room = Math.max(1, height - Math.max(COMMENT_ROWS, comment.length) - 1);
  const rows = Math.min(game.moves.length, room);
  const first = scrollTo(cursor - 1, rows, game.moves.length);
  const moves = game.moves.slice(first, first + rows).map(({ action }, row) => {
    const number = first + row + 1;
    const grade = viewer.review?.moves[number - 1]?.grade;
    const label = `${`${number}`.padStart(3)} ${ACTION_LABELS[action]}`;
    const move = number === cursor ? `>${styled('inverse', label)}` : ` ${label}`;
    return spread(move, grade ? styled(GRADE_STYLES[grade], grade) : '', width);
  });
  return [...moves, dim('─'.repeat(width)), ...comment];
}

export function sideLines(viewer: CaveViewer, { view, advice }: Scene, room: Size): string[] {
  const { session } = viewer;
  const { shown, record, isOver } = session;
  const lines = [...statusNotes(shown), ''];
  if (isOver && !advice) {
    return [...lines, ...reviewLines(viewer, { ...room, height: room.height - lines.length })];
  }
  const usual = record.player === 'agent' ? remarkNotes(session) : goalNotes(shown);
  const notes = advice ? coachNotes(advice, view, shown) : usual;
  for (const [place, note] of notes.entries()) {
    const wrapped = wrap(note, room.width);
    // Half a note is worse than none, except for the first two, which matter most.
    if (place >= 2 && lines.length + wrapped.length > room.height) break;
    lines.push(...wrapped);
  }
  return lines;
}
