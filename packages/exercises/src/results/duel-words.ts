import { DEFAULT_LIVES } from '@robotwar/core/internal/model';

/** The words of the command that plays a game. */
export function duelWords(
  entrants: readonly string[],
  seed: number,
  options: { arena?: string; lives?: number; team?: number; lookReach?: number; sandbox?: boolean },
): (string | number)[] {
  const { arena, lives = DEFAULT_LIVES, team = 1, lookReach, sandbox } = options;
  return [
    ...['duel', ...entrants, '--seed', seed],
    ...(arena === undefined ? [] : ['--arena', arena]),
    ...(lives === DEFAULT_LIVES ? [] : ['--lives', lives]),
    ...(team === 1 ? [] : ['--team', team]),
    ...(lookReach === undefined ? [] : ['--look-reach', lookReach]),
    ...(sandbox ? [] : ['--no-sandbox']),
  ];
}
