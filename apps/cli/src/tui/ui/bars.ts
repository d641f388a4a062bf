import { styled } from '../../io/stdout.ts';
import { hintLine, type Exit, type Hint } from './keys.ts';
import { plain, spread } from './text.ts';

/** A screen's top line: the game, what is open, and some facts at the right. */
export function titleLine(game: string, subject: string, facts: string, width: number): string {
  const badge = styled(['bold', 'inverse', 'cyan'], ` ${game} `);
  return spread(`${badge} ${plain(subject)}`, `${facts} `, width);
}

/** A screen's bottom line: the notice if there is one, else the keys. */
export function footerLine(notice: string, hints: Hint[], exit: Exit, width: number): string {
  if (notice !== '') return ` ${styled(['bold', 'yellow'], plain(notice))}`;
  return hintLine([...hints, ['?', 'help'], ['q', exit.label]], width);
}
