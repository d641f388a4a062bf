import { NoPlayerError } from '@robotwar/core/internal/support';
import { SandboxFailure } from '@robotwar/sandbox';
import { StandInAgent, type AgentFile } from '@robotwar/sandbox/agents';
import * as wumpus from '@robotwar/wumpus';
import { AgentTimeout } from '@robotwar/wumpus/internal/agents';
import { RULES_NAMES } from '@robotwar/wumpus/internal/game';
import { ancestorsIn } from './ancestors.ts';
import { languageOf } from '../file-kinds.ts';
import type { LoadedAgent, LoadOptions } from '../loaded.ts';
import { briefDialect, jsonDialect, type Dialect } from './agent-dialects.ts';
import { withCrashPlace } from '../../languages/cpp/crash-place.ts';
import { LateAnswer, type ChildLink, type Message } from '../../process/child-link.ts';
import { openChildProgram, reportedFault, usageOf } from './child-program.ts';

function faultIn(message: Message, link: ChildLink): Error | undefined {
  const fault = reportedFault(withCrashPlace(message, link.launch));
  // A crash in C++, which the agent's object has not survived.
  return Array.isArray(message.stack) ? new SandboxFailure(fault?.message) : fault;
}

function childAgent(link: ChildLink, dialect: Dialect): StandInAgent {
  return new StandInAgent((context) => {
    const pass = dialect(context);
    return (call) => {
      try {
        const reply = pass(call);
        if (reply === undefined) return undefined;
        for (const text of reply.printed) context.say(text);
        if (reply.marks.length > 0) context.draw?.(reply.marks);
        const fault = faultIn(reply.message, link);
        if (fault) throw fault;
        return reply.message.action;
      } catch (fault) {
        throw fault instanceof LateAnswer ? new AgentTimeout(fault.message) : fault;
      }
    };
  });
}

/** Throws an `InputError`. */
export async function loadChildAgent(
  path: string,
  options: LoadOptions & { readonly className?: string },
): Promise<LoadedAgent & AgentFile> {
  const { className } = options;
  const { found, sources } = await openChildProgram(
    path,
    { role: 'agent', ...options },
    (hello, link) => {
      const { agent: name, others, buildsOn } = hello;
      if (typeof name !== 'string') throw new NoPlayerError(path, 'it names no agent');
      if (className !== undefined && name !== className) {
        throw new Error(`it has no agent ${className}, only ${name}`);
      }
      const dialect = languageOf(path)!.speaksJson
        ? jsonDialect(link)
        : briefDialect(link, hello, options.watched);
      return {
        name,
        others: Array.isArray(others) ? others.map(String) : [],
        buildsOn: ancestorsIn(buildsOn, wumpus),
        rules: RULES_NAMES.find((rules) => rules === hello.rules),
        agent: () => childAgent(link, dialect),
        ...usageOf(path, [link]),
        dispose: async () => link.stop(),
      };
    },
  );
  return { ...found, sources };
}
