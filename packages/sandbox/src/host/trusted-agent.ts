import * as core from '@robotwar/core';
import { describeThrown } from '@robotwar/core/internal/engine';
import * as wumpus from '@robotwar/wumpus';
import type { Program } from '../program/program.ts';
import {
  agentCaller,
  checkedAnswer,
  chooseAgent,
  exportedAgents,
  type AgentType,
} from '../program/exported-agent.ts';
import { StandInAgent, type AgentFile, type Connect } from '../remote/stand-in-agent.ts';
import { runTrusted, type TrustedHost } from './trusted.ts';

export function trustedAgent(program: Program, host: TrustedHost, className?: string): AgentFile {
  const libraries = { '@robotwar/wumpus': wumpus, '@robotwar/core': core };
  return runTrusted(program, host, libraries, (classes, locate) => {
    const choice = chooseAgent(program, exportedAgents(classes), className);
    const type = classes.get(choice.name) as AgentType;
    const connect: Connect = (context) => {
      const callAgent = agentCaller(type, context);
      return (call) => {
        try {
          return checkedAnswer(program, call, callAgent(call));
        } catch (cause) {
          throw new Error(describeThrown(cause, locate), { cause });
        }
      };
    };
    return { ...choice, agent: () => new StandInAgent(connect) };
  });
}
