import { sandboxedAgent, StandInAgent, trustedAgent } from '@robotwar/sandbox/agents';
import { AgentTimeout } from '@robotwar/wumpus/internal/agents';
import { RULES_NAMES } from '@robotwar/wumpus/internal/game';
import type { LoadedAgent } from './loaded.ts';
import type { ChildLink } from './child/child-link.ts';
import { openChildProgram, reportedFault } from './child/child-program.ts';
import { isChildProgram } from './file-kinds.ts';
import { readProgram, sourcesOf } from './source-files.ts';
import { nodeHost } from './trusted/node-host.ts';

function childAgent(link: ChildLink): StandInAgent {
  return new StandInAgent(({ rules, size = null, seed, say }) => {
    link.tell({ type: 'start', rules: rules.name, size, seed });
    return ({ method, ...facts }) => {
      const { message, printed } = link.ask({ type: method, ...facts });
      for (const text of printed) say(text);
      const fault = reportedFault(message);
      if (fault) throw fault;
      return message.action;
    };
  });
}

function loadChildAgent(path: string, sandbox: boolean): LoadedAgent {
  const { found, sources } = openChildProgram(path, { role: 'agent', sandbox }, (hello, link) => {
    if (typeof hello.agent !== 'string') throw new Error('it names no agent');
    const rules = RULES_NAMES.find((name) => name === hello.rules);
    return { rules, agent: () => childAgent(link), dispose: async () => link.stop() };
  });
  return { ...found, sources };
}

/** Loads the agent of a file in any language. Throws an `InputError`. */
export async function loadAgentFile(path: string, sandbox: boolean): Promise<LoadedAgent> {
  if (isChildProgram(path)) return loadChildAgent(path, sandbox);
  const program = readProgram(path, sandbox);
  const { agent } = sandbox
    ? await sandboxedAgent(program)
    : trustedAgent(program, nodeHost(program, AgentTimeout));
  return { agent, sources: sourcesOf(program), dispose: async () => undefined };
}
