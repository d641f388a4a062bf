import { existsSync } from 'node:fs';
import { listed, nearestWord, UsageError } from '@robotwar/core/internal/support';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import { LANGUAGES } from '../languages/languages.ts';
import type { LoadedAgent, LoadOptions } from './loaded.ts';

/** What `--agent` names. Workers call it too, each for itself. */
export async function loadAgent(word: string, options: LoadOptions): Promise<LoadedAgent> {
  const agent = BUILT_IN_AGENTS.get(word.toLowerCase());
  if (agent) return { agent, sources: new Map(), dispose: async () => undefined };
  if (/[./\\]/.test(word)) {
    const { loadAgentFile } = await import('./agent-file.ts');
    return loadAgentFile(word, options);
  }
  const names = [...BUILT_IN_AGENTS.keys()];
  const file = ['.ts', '.js', ...LANGUAGES.flatMap(({ endings }) => endings)]
    .map((ending) => word + ending)
    .find(existsSync);
  const meant = file ?? nearestWord(word, names);
  const hint = meant ? `did you mean ${meant}?` : `the built-in ones are ${listed(names)}`;
  throw new UsageError(`there is no agent "${word}": ${hint}`);
}
