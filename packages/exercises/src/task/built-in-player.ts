import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { listed, nearestWord, UsageError } from '@robotwar/core/internal/support';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import type { ExerciseGame } from '../format/exercise.ts';

const namesIn = (game: ExerciseGame): string[] =>
  game === 'robots' ? Object.keys(BUILT_IN_TYPES) : [...BUILT_IN_AGENTS.keys()];

/** The name of the built-in robot type or agent that a word means, if it means one. */
export function findBuiltIn(game: ExerciseGame, word: string): string | undefined {
  // An agent may be named by its class, such as CautiousAgent.
  const meant = game === 'robots' ? word : word.replace(/agent$/i, '');
  return namesIn(game).find((each) => each.toLowerCase() === meant.toLowerCase());
}

/** The same for a word that must mean one. Throws a `UsageError`. */
export function builtInPlayer(game: ExerciseGame, word: string): string {
  const name = findBuiltIn(game, word);
  if (name !== undefined) return name;
  const kind = game === 'robots' ? 'type' : 'agent';
  const nearest = nearestWord(word, namesIn(game));
  const hint = nearest ? `did you mean ${nearest}?` : `the ${kind}s are ${listed(namesIn(game))}`;
  throw new UsageError(`there is no built-in ${kind} "${word}"; ${hint}`);
}
