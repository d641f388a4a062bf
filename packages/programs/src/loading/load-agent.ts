import { existsSync } from 'node:fs';
import { listed, nearestWord, printable, UsageError } from '@robotwar/core/internal/support';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import { LANGUAGES } from '../languages/languages.ts';
import { fileChoice } from './file-kinds.ts';
import type { LoadedAgent, LoadOptions } from './loaded.ts';

function unknownAgent(word: string): UsageError {
  const names = [...BUILT_IN_AGENTS.keys()];
  const endings = ['.ts', '.js', ...LANGUAGES.flatMap(({ endings }) => endings)];
  const meant = endings.map((end) => word + end).find(existsSync) ?? nearestWord(word, names);
  const hint = meant ? `did you mean ${meant}?` : `the built-in ones are ${listed(names)}`;
  return new UsageError(`there is no agent "${word}": ${hint}`);
}

/** A built-in agent's name, `FILE` or `FILE:CLASS`. Workers call it too, each for itself. */
export async function loadAgent(word: string, options: LoadOptions): Promise<LoadedAgent> {
  const agent = BUILT_IN_AGENTS.get(word.toLowerCase());
  if (agent) return { agent, sources: new Map(), dispose: async () => undefined };
  if (!/[./\\]/.test(word)) throw unknownAgent(word);
  const { path, className } = fileChoice(word);
  const { loadAgentFile } = await import('./agent-file.ts');
  const loaded = await loadAgentFile(path, className, options);
  const others = loaded.others.map((other) => `${path}:${other}`);
  const note = `note: ${loaded.name} of ${path} plays. For another, give ${listed(others, 'or')}.`;
  if (className === undefined && others.length > 0) options.onNote?.(printable(note));
  return loaded;
}
