import { sandboxedAgent, trustedAgent, type AgentFile } from '@robotwar/sandbox/agents';
import { AgentTimeout } from '@robotwar/wumpus/internal/agents';
import { loadChildAgent } from './child/child-agent.ts';
import { isChildProgram } from './file-kinds.ts';
import type { LoadedAgent, LoadOptions } from './loaded.ts';
import { fileOf, readProgram } from './source-files.ts';
import { nodeHost } from './trusted/node-host.ts';

export async function loadAgentFile(
  path: string,
  className: string | undefined,
  options: LoadOptions,
): Promise<LoadedAgent & AgentFile> {
  if (isChildProgram(path)) return loadChildAgent(path, className, options);
  const program = readProgram(path, 'agent', options);
  const file = options.sandbox
    ? await sandboxedAgent(program, className, options.pool)
    : trustedAgent(program, nodeHost(program, options, AgentTimeout), className);
  return { ...file, ...fileOf(program) };
}
