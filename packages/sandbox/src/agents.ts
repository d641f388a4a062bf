// Apart from index.ts, so that loading a robot does not load Wumpus World.
import * as core from '@robotwar/core';
import { describeThrown } from '@robotwar/core/internal/engine';
import * as wumpus from '@robotwar/wumpus';
import { contextOf, type AgentContext } from '@robotwar/wumpus/internal/agents';
import type { Program } from './compile.ts';
import { agentCaller, exportedAgent, type AgentCall } from './exported-agent.ts';
import { SANDBOX_LIMITS } from './limits.ts';
import { LoadedProgram } from './loaded-program.ts';
import { Machine } from './machine.ts';
import { Order } from './mailbox.ts';
import { SandboxFailure } from './stand-ins.ts';
import { runTrusted, type TrustedHost } from './trusted.ts';

/** The agent of one file. Its faults name their lines. */
export interface AgentFile {
  /** The name of its class. */
  readonly name: string;
  readonly agent: wumpus.AgentFactory;
}

/** Makes the real agent for a world, and returns the way to call it. */
type Connect = (context: AgentContext) => (call: AgentCall) => unknown;

/** Plays like any other agent, and passes each call on to code that runs elsewhere. */
export class StandInAgent extends wumpus.Agent {
  readonly #connect: Connect;
  #forward: ReturnType<Connect> | undefined;

  constructor(connect: Connect) {
    super();
    this.#connect = connect;
  }

  override initialize(): void {
    this.#call({ method: 'initialize' });
  }

  process(percept: wumpus.Percept): wumpus.Action {
    return this.#call({ method: 'process', percept }) as wumpus.Action;
  }

  override gameOver(score: number): void {
    this.#call({ method: 'gameOver', score });
  }

  #call(call: AgentCall): unknown {
    try {
      return (this.#forward ??= this.#connect(contextOf(this)))(call);
    } catch (fault) {
      // The next try starts with a new object.
      if (fault instanceof SandboxFailure) this.#forward = undefined;
      throw fault;
    }
  }
}

export function trustedAgent(program: Program, host: TrustedHost): AgentFile {
  const libraries = { '@robotwar/wumpus': wumpus, '@robotwar/core': core };
  return runTrusted(program, host, libraries, (classes, locate) => {
    const [name, type] = exportedAgent(classes);
    const connect: Connect = (context) => {
      const callAgent = agentCaller(type, context);
      return (call) => {
        try {
          return callAgent(call);
        } catch (cause) {
          throw new Error(describeThrown(cause, locate), { cause });
        }
      };
    };
    return { name, agent: () => new StandInAgent(connect) };
  });
}

/** Loads a program's agent, to run metered, in one world at a time. Throws an `InputError`. */
export async function sandboxedAgent(program: Program): Promise<AgentFile> {
  const [machine, script] = await Promise.all([Machine.create(), import('embedded:agent')]);
  const loaded = new LoadedProgram(program, machine);
  const name = loaded.load(script.default, String);
  let current: AgentContext | undefined;

  function order(subject: number, data: object): { action?: unknown } | null {
    machine.refuel(SANDBOX_LIMITS.fuelPerMove);
    try {
      return JSON.parse(machine.order(subject, JSON.stringify(data))!) as object | null;
    } catch (thrown) {
      throw loaded.faultOf(thrown);
    }
  }

  machine.onRequest = (text = '') => {
    try {
      current?.say(JSON.parse(text) as string);
    } catch {
      // Only a guest that has tampered with JSON sends anything else.
    }
    return undefined;
  };
  const connect: Connect = (context) => {
    current = context;
    machine.restore(loaded.snapshot);
    order(Order.build, { rules: context.rules.name, size: context.size, seed: context.seed });
    return (call) => {
      if (current !== context) throw new SandboxFailure('its sandbox has gone on to another world');
      return order(Order.agent, call)?.action;
    };
  };
  return { name, agent: () => new StandInAgent(connect) };
}
