import * as wumpus from '@robotwar/wumpus';
import { AgentTimeout, contextOf, type AgentContext } from '@robotwar/wumpus/internal/agents';
import type { AgentCall } from '../program/exported-agent.ts';
import { SandboxFailure } from './remotes.ts';

/** The agent of one file. Its faults name their lines. */
export interface AgentFile {
  /** The name of its class. */
  readonly name: string;
  /** The names of that class's ancestors, nearest first, where they are known. */
  readonly buildsOn?: readonly string[];
  /** The names of the file's other agents. */
  readonly others: readonly string[];
  readonly agent: wumpus.AgentFactory;
}

/** Makes the real agent for a world, and returns the way to call it. */
export type Connect = (context: AgentContext) => (call: AgentCall) => unknown;

/** Plays like any other agent, and passes each call on to code that runs elsewhere. */
export class StandInAgent extends wumpus.Agent {
  #forward: ReturnType<Connect> | undefined;

  constructor(private readonly connect: Connect) {
    super();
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
      return (this.#forward ??= this.connect(contextOf(this)))(call);
    } catch (fault) {
      // The next try starts with a new object.
      if (fault instanceof SandboxFailure || fault instanceof AgentTimeout)
        this.#forward = undefined;
      throw fault;
    }
  }
}
