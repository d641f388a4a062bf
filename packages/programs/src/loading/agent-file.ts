import { listed, printable } from '@robotwar/core/internal/support';
import { sandboxedAgent, trustedAgent, type AgentFile } from '@robotwar/sandbox/agents';
import { AgentTimeout } from '@robotwar/wumpus/internal/agents';
import { loadChildAgent } from './child/child-agent.ts';
import { fileChoice } from './file-choice.ts';
import { isChildProgram } from './file-kinds.ts';
import type { LoadedAgent, LoadOptions } from './loaded.ts';
import { readProgram, sourcesOf } from './source-files.ts';
import { nodeHost } from './trusted/node-host.ts';

async function load(
  path: string,
  options: LoadOptions,
  className: string | undefined,
): Promise<LoadedAgent & AgentFile> {
  if (isChildProgram(path)) return loadChildAgent(path, { ...options, className });
  const program = readProgram(path, 'agent', options);
  const file = options.sandbox
    ? await sandboxedAgent(program, className, options.pool)
    : trustedAgent(program, nodeHost(program, options, AgentTimeout), className);
  return { ...file, sources: sourcesOf(program), dispose: async () => undefined };
}

/** Loads the agent of `FILE` or `FILE:CLASS`, in any language. Throws an `InputError`. */
export async function loadAgentFile(word: string, options: LoadOptions): Promise<LoadedAgent> {
  const { path, className } = fileChoice(word);
  const loaded = await load(path, options, className);
  const { name, others } = loaded;
  if (className === undefined && others.length > 0) {
    const choices = listed(
      others.map((other) => `${path}:${other}`),
      'or',
    );
    options.onNote?.(printable(`note: ${name} of ${path} plays. For another, give ${choices}.`));
  }
  return loaded;
}
