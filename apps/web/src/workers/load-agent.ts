// A user's agent in a worker, always in the sandbox.
import type { Diagnostic } from '@robotwar/core';
import type { AgentFile } from '@robotwar/sandbox/agents';
import { AGENT_FILE } from './code-report.ts';

/** Throws an `InputError`. */
export async function loadAgent(code: string): Promise<AgentFile & { warnings: Diagnostic[] }> {
  const [{ compile, HOOKS_OF, misspeltHooks }, { sandboxedAgent }] = await Promise.all([
    import('@robotwar/sandbox'),
    import('@robotwar/sandbox/agents'),
  ]);
  const program = compile({ path: AGENT_FILE, content: code });
  const warnings = misspeltHooks(program, HOOKS_OF.agent).map(({ diagnostic }) => diagnostic);
  return { ...(await sandboxedAgent(program)), warnings };
}
