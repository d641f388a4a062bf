import { listed, nearestWord } from '@robotwar/core/internal';
import type { AgentFactory } from '@robotwar/wumpus';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal';
import { UsageError } from '../io/errors.ts';

export interface LoadedAgent {
  readonly agent: AgentFactory;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  dispose(): Promise<void>;
}

/** What `--agent` names. Workers call it too, each for itself. */
export async function loadAgent(
  word: string,
  options: { readonly sandbox?: boolean },
): Promise<LoadedAgent> {
  void options;
  const agent = BUILT_IN_AGENTS.get(word.toLowerCase());
  if (agent) return { agent, sources: new Map(), dispose: async () => undefined };
  const names = [...BUILT_IN_AGENTS.keys()];
  const meant = nearestWord(word, names);
  const hint = meant ? `did you mean ${meant}?` : `the built-in ones are ${listed(names)}`;
  throw new UsageError(`there is no agent "${word}": ${hint}`);
}
