import { listed, NoPlayerError } from '@robotwar/core/internal/support';
import { Agent, type Action, type Percept } from '@robotwar/wumpus';
import * as wumpus from '@robotwar/wumpus';
import { connectAgent, describeBadAction } from '@robotwar/wumpus/internal/agents';
import type { AgentContext } from '@robotwar/wumpus/internal/agents';
import { ancestorNames, readNames } from './ancestor-names.ts';
import { describePlace, withPlace, type Place } from './places.ts';
import type { Program } from './program.ts';
import { running } from './surroundings.ts';

export type AgentType = new () => Agent;

/** One of a file's agent classes, as data that can leave the sandbox. */
export interface ExportedAgent {
  readonly name: string;
  /** The names of its ancestors, nearest first. */
  readonly buildsOn: readonly string[];
  /** Whether another export extends it. */
  readonly isBase: boolean;
  /** Why it cannot play. */
  readonly problem?: string;
}

function problemOf(name: string, type: AgentType): string | undefined {
  const { process } = type.prototype as Partial<Agent>;
  if (process === undefined && !/\bprocess\s*=[^=]/.test(String(type))) {
    return `${name} has no process(), which every agent needs`;
  }
  const isAsync = Object.prototype.toString.call(process) === '[object AsyncFunction]';
  return isAsync ? `${name}.process must not be async: a move cannot wait` : undefined;
}

export function exportedAgents(classes: ReadonlyMap<string, unknown>): ExportedAgent[] {
  const isHeir = (type: unknown, parent: unknown): boolean =>
    (type as AgentType).prototype instanceof (parent as AgentType);
  const own = [...classes].filter(
    ([, type]) => isHeir(type, Agent) && !Object.values(wumpus).includes(type as never),
  ) as [string, AgentType][];
  return own.map(([name, type]) => ({
    name,
    buildsOn: ancestorNames(type, wumpus),
    isBase: own.some(([, other]) => isHeir(other, type)),
    problem: problemOf(name, type),
  }));
}

/** The agent that was asked for, or else the first that no other extends. Throws if none can play. */
export function chooseAgent(
  program: Program,
  agents: readonly ExportedAgent[],
  wanted?: string,
): { name: string; buildsOn: readonly string[]; others: string[] } {
  if (agents.length === 0) {
    const message = 'it exports no agent: write "export" before a class that extends Agent';
    throw new NoPlayerError(program[0]!.path, message);
  }
  const chosen = agents.find(({ name, isBase }) => (wanted ? name === wanted : !isBase));
  if (chosen === undefined) {
    throw new Error(`it has no agent ${wanted}, only ${listed(agents.map(({ name }) => name))}`);
  }
  if (chosen.problem) throw new Error(chosen.problem);
  const others = agents.filter((each) => each !== chosen && !each.problem).map(({ name }) => name);
  return { name: chosen.name, buildsOn: readNames(chosen.buildsOn), others };
}

/** A call of one of an agent's methods. */
export type AgentCall =
  | { readonly method: 'initialize' }
  | { readonly method: 'process'; readonly percept: Percept }
  | { readonly method: 'gameOver'; readonly score: number };

/** The line that has a text in quotes, or else the one where `process` begins. */
function placeOfAnswer(program: Program, answer: unknown): Place | undefined {
  const quoted =
    typeof answer === 'string' ? ["'", '"', '`'].map((quote) => quote + answer + quote) : [];
  const tests = [
    (line: string) => /\breturn\b/.test(line) && quoted.some((text) => line.includes(text)),
    (line: string) => !/^\s*\/\//.test(line) && quoted.some((text) => line.includes(text)),
    (line: string) => /(?<![.\w])process\s*[(=]/.test(line) && !/^\s*\/\//.test(line),
  ];
  const places = tests.flatMap((test) =>
    program.map((module) => ({ module, line: module.text.split('\n').findIndex(test) + 1 })),
  );
  return places.find(({ line }) => line > 0);
}

/** Throws, with a line, for a move that is no action. */
export function checkedAnswer(program: Program, { method }: AgentCall, answer: unknown): unknown {
  if (method !== 'process' || wumpus.ACTIONS.includes(answer as Action)) return answer;
  const place = describePlace(placeOfAnswer(program, answer));
  throw new Error(withPlace(describeBadAction(answer), place));
}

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
