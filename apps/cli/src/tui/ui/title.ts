import { styled } from '../../io/stdout.ts';
import { plain, spread } from './text.ts';

/** A screen's top line: the game, what is open, and some facts at the right. */
export function titleLine(game: string, subject: string, facts: string, width: number): string {
  const badge = styled(['bold', 'inverse', 'cyan'], ` ${game} `);
  return spread(`${badge} ${plain(subject)}`, `${facts} `, width);
}

export function noticeLine(notice: string): string {
  return ` ${styled(['bold', 'yellow'], plain(notice))}`;
}
