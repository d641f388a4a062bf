import { sandboxedAgent, StandInAgent, trustedAgent } from '@robotwar/sandbox/agents';
import type { AgentFile } from '@robotwar/sandbox/agents';
import type { RulesName } from '@robotwar/wumpus';
import { RULES_NAMES } from '@robotwar/wumpus/internal';
import type { ChildLink } from './child-link.ts';
import { openChildProgram, reportedFault } from './child-program.ts';
import { isChildProgram } from './file-kinds.ts';
import { nodeHost, readProgram, sourcesOf } from './source-files.ts';

/** It plays one world at a time. */
export interface LoadedAgentFile extends AgentFile {
  /** The rule set that it was written for, if it says so. */
  readonly rules?: RulesName;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  dispose(): void;
}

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

function loadChildAgent(path: string, sandbox: boolean): LoadedAgentFile {
  const { found, sources } = openChildProgram(path, { role: 'agent', sandbox }, (hello, link) => {
    if (typeof hello.agent !== 'string') throw new Error('it names no agent');
    const rules = RULES_NAMES.find((name) => name === hello.rules);
    return { name: hello.agent, rules, agent: () => childAgent(link), dispose: () => link.stop() };
  });
  return { ...found, sources };
}

/** Loads the agent of a file in any language. Throws an `InputError`. */
export async function loadAgentFile(
  path: string,
  { sandbox = false }: { readonly sandbox?: boolean },
): Promise<LoadedAgentFile> {
  if (isChildProgram(path)) return loadChildAgent(path, sandbox);
  const program = readProgram(path, sandbox);
  const file = sandbox ? await sandboxedAgent(program) : trustedAgent(program, nodeHost(program));
  return { ...file, sources: sourcesOf(program), dispose: () => undefined };
}
