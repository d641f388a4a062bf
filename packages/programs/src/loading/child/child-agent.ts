import { NoPlayerError } from '@robotwar/core/internal/support';
import { SandboxFailure } from '@robotwar/sandbox';
import { StandInAgent, type AgentFile } from '@robotwar/sandbox/agents';
import * as wumpus from '@robotwar/wumpus';
import { AgentTimeout } from '@robotwar/wumpus/internal/agents';
import { RULES_NAMES } from '@robotwar/wumpus/internal/game';
import { languageOf } from '../../languages/languages.ts';
import { LateAnswer } from '../../process/child-link.ts';
import type { LoadedAgent, LoadOptions } from '../loaded.ts';
import { briefDialect, jsonDialect, type Dialect } from './agent-dialects.ts';
import { ancestorsIn, openChildProgram, reportedFault, textsIn } from './child-program.ts';

function childAgent(dialect: Dialect): StandInAgent {
  return new StandInAgent((context) => {
    const pass = dialect(context);
    return (call) => {
      try {
        const { message = {}, printed = [], marks = [] } = pass(call) ?? {};
        for (const text of printed) context.say(text);
        if (marks.length > 0) context.draw?.(marks);
        const fault = reportedFault(message);
        if (fault === undefined) return message.action;
        // With a stack it is a crash in C++, which the agent's object has not survived.
        throw Array.isArray(message.stack) ? new SandboxFailure(fault) : new Error(fault);
      } catch (fault) {
        throw fault instanceof LateAnswer ? new AgentTimeout(fault.message) : fault;
      }
    };
  });
}

export function loadChildAgent(
  path: string,
  className: string | undefined,
  options: LoadOptions,
): Promise<LoadedAgent & AgentFile> {
  return openChildProgram({ ...options, path, role: 'agent', className }, (hello, [link]) => {
    const name = hello.agent;
    if (typeof name !== 'string') throw new NoPlayerError(path, 'it names no agent');
    if (name !== (className ?? name)) throw new Error(`it has no agent ${className}, only ${name}`);
    const { speaksJson } = languageOf(path)!;
    const dialect = speaksJson ? jsonDialect(link) : briefDialect(link, hello, options.watched);
    return {
      name,
      others: textsIn(hello.others),
      buildsOn: ancestorsIn(hello, wumpus),
      rules: RULES_NAMES.find((rules) => rules === hello.rules),
      agent: () => childAgent(dialect),
    };
  });
}
