import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { listed, nearestWord, UsageError } from '@robotwar/core/internal/support';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import type { ExerciseGame } from '../format/exercise.ts';

/** The name of the built-in robot type or agent that a word means. Throws a `UsageError`. */
export function builtInPlayer(game: ExerciseGame, word: string): string {
  const [kind, names] =
    game === 'robots'
      ? ['type', Object.keys(BUILT_IN_TYPES)]
      : ['agent', [...BUILT_IN_AGENTS.keys()]];
  // An agent may be named by its class, such as CautiousAgent.
  const meant = game === 'robots' ? word : word.replace(/agent$/i, '');
  const name = names.find((each) => each.toLowerCase() === meant.toLowerCase());
  if (name !== undefined) return name;
  const nearest = nearestWord(word, names);
  const hint = nearest ? `did you mean ${nearest}?` : `the ${kind}s are ${listed(names)}`;
  throw new UsageError(`there is no built-in ${kind} "${word}"; ${hint}`);
}
