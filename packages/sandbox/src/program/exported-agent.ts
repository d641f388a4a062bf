import { Agent, type Action, type Percept } from '@robotwar/wumpus';
import * as wumpus from '@robotwar/wumpus';
import { connectAgent, type AgentContext } from '@robotwar/wumpus/internal/agents';
import { running } from './surroundings.ts';

export type AgentType = new () => Agent;

/** The agent class of a file: its first export that no other export extends. Throws if none. */
export function exportedAgent(classes: ReadonlyMap<string, unknown>): [string, AgentType] {
  const isHeir = (type: unknown, parent: unknown): boolean =>
    (type as AgentType).prototype instanceof (parent as AgentType);
  const own = [...classes].filter(
    ([, type]) => isHeir(type, Agent) && !Object.values(wumpus).includes(type as never),
  ) as [string, AgentType][];
  const found = own.find(([, type]) => !own.some(([, other]) => isHeir(other, type)));
  if (found === undefined) {
    throw new Error('it exports no agent: write "export" before a class that extends Agent');
  }
  const [name, type] = found;
  const { process } = type.prototype as Partial<Agent>;
  if (process === undefined && !/\bprocess\s*=[^=]/.test(String(type))) {
    throw new Error(`${name} has no process(), which every agent needs`);
  }
  if (Object.prototype.toString.call(process) === '[object AsyncFunction]') {
    throw new Error(`${name}.process must not be async: a move cannot wait`);
  }
  return found;
}

/** A call of one of an agent's methods. */
export type AgentCall =
  | { readonly method: 'initialize' }
  | { readonly method: 'process'; readonly percept: Percept }
  | { readonly method: 'gameOver'; readonly score: number };

/** Calls a user's agent, which gets `Math.random` and `console` to itself meanwhile. */
export function agentCaller(
  type: AgentType,
  context: AgentContext,
): (call: AgentCall) => Action | undefined {
  let agent: Agent | undefined;
  return (call) => {
    const outer = running.speaker;
    running.speaker = context;
    running.calls++;
    try {
      if (agent === undefined) connectAgent((agent = new type()), context);
      if (call.method === 'process') return agent.process(call.percept);
      if (call.method === 'initialize') agent.initialize();
      else agent.gameOver(call.score);
      return undefined;
    } finally {
      running.speaker = outer;
    }
  };
}
