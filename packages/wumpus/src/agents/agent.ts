import type { Drawing, Random } from '@robotwar/core';
import { shorten } from '@robotwar/core/internal/support';
import { ACTIONS, type Action, type Percept } from '../game/actions.ts';
import type { Size } from '../game/geometry.ts';
import type { Rules } from '../game/rules.ts';

/** All that an agent is given besides percepts. */
export interface AgentContext {
  readonly rules: Rules;
  readonly size: Size | undefined;
  /** `random` is `new Random(seed)`, so a stand-in can hand the same stream on. */
  readonly seed: number;
  readonly random: Random;
  say(text: string): void;
  /** Absent where nobody watches. */
  readonly draw?: (drawing: Drawing) => void;
}

const contexts = new WeakMap<object, AgentContext>();

export function connectAgent(agent: Agent, context: AgentContext): void {
  contexts.set(agent, context);
}

export function contextOf(agent: Agent): AgentContext {
  const context = contexts.get(agent);
  if (context) return context;
  throw new Error('rules, size, random and say() are ready from initialize() on, not before');
}

/**
 * A player that is a program. One object plays one world, perhaps several times, and may remember
 * it between tries. It gets percepts and nothing that leads to the world.
 */
export abstract class Agent {
  /** Called before each try. */
  initialize(): void {}

  /** The next action, given what can be sensed now. */
  abstract process(percept: Percept): Action;

  /** Called after each try. */
  gameOver(score: number): void;
  gameOver(): void {}

  protected get rules(): Rules {
    return contextOf(this).rules;
  }

  /** Undefined where the rules keep the cave's size secret. */
  protected get size(): Size | undefined {
    return contextOf(this).size;
  }

  /** The agent's own seeded numbers: with these a game can be played again exactly. */
  protected get random(): Random {
    return contextOf(this).random;
  }

  /** Debug text, shown beside the move. */
  protected say(text: string): void {
    contextOf(this).say(text);
  }
}

/**
 * Marks cells of the cave, counted from 0, for the viewers to show. They stay until its next move
 * that draws. Give a function, and it costs nothing where nobody watches:
 *
 *     draw(this, () => [{ x: 1, y: 0, colour: 'green', text: 'safe' }]);
 */
export function draw(agent: Agent, drawing: Drawing): void {
  contextOf(agent).draw?.(drawing);
}

/** Makes a new agent for each world. */
export type AgentFactory = () => Agent;

/** An agent's process did not answer in time. It is thrown, or is the `cause` of what is. */
export class AgentTimeout extends Error {}

const LONGEST_TEXT = 500;

/** Agents can throw or return anything, even objects that refuse to become text. */
export function asText(value: unknown): string {
  try {
    return shorten(String(value), LONGEST_TEXT);
  } catch {
    return 'an object';
  }
}

export function describeBadAction(action: unknown): string {
  const returned = typeof action === 'string' ? `"${asText(action)}"` : asText(action);
  return `process() returned ${returned}, which is none of ${ACTIONS.join(', ')}`;
}
