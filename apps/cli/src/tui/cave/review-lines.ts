import type { Grade } from '@robotwar/wumpus';
import { ACTION_LABELS } from '@robotwar/wumpus/internal/game';
import { styled } from '../../io/stdout.ts';
import { dim, plain, scrollTo, spread, wrap, type Style } from '../ui/text.ts';
import type { WindowSize } from '../ui/window.tsx';
import type { CaveViewer, ReviewState } from './cave-viewer.ts';
import { remarkNotes } from './side-notes.ts';

/** Kept for the comment even if it is shorter, so that the list does not jump. */
const COMMENT_ROWS = 6;
const GRADE_STYLES: Readonly<Record<Grade, Style>> = {
  best: 'green',
  good: 'cyan',
  inaccuracy: 'yellow',
  mistake: 'red',
  blunder: ['bold', 'red'],
};

function commentOn(state: ReviewState, cursor: number, isAtEnd: boolean): string {
  if (state.kind === 'none') return plain(state.why);
  if (state.kind === 'solving') {
    return `Solving the cave to grade each move (${state.seconds} s). The keys still work.`;
  }
  const { moves, summary } = state.review;
  const move = moves[cursor - 1];
  if (move === undefined) return summary;
  if (!isAtEnd) return move.comment;
  return move.cost > 0 ? `${move.comment} ${summary}` : summary;
}

/** The game's moves with their grades, and below them a comment on the one at the cursor. */
export function reviewLines(viewer: CaveViewer, { width, height }: WindowSize): string[] {
  const { game, cursor, isAtEnd } = viewer.session;
  const state = viewer.review!;
  const notes = [
    commentOn(state, cursor, isAtEnd),
    ...(isAtEnd ? [] : remarkNotes(viewer.session)),
  ];
  const comment = notes.flatMap((note) => wrap(note, width));
  const room = Math.max(1, height - Math.max(COMMENT_ROWS, comment.length) - 1);
  const rows = Math.min(game.moves.length, room);
  const first = scrollTo(cursor - 1, rows, game.moves.length);
  const moves = game.moves.slice(first, first + rows).map(({ action }, row) => {
    const number = first + row + 1;
    const grade = state.kind === 'done' ? state.review.moves[number - 1]?.grade : undefined;
    const label = `${`${number}`.padStart(3)} ${ACTION_LABELS[action]}`;
    const move = number === cursor ? `>${styled('inverse', label)}` : ` ${label}`;
    return spread(move, grade ? styled(GRADE_STYLES[grade], grade) : '', width);
  });
  return [...moves, dim('─'.repeat(width)), ...comment];
}
