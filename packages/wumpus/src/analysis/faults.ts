// What an agent's fault costs, and when one that hangs is stopped.
import { counted } from '@robotwar/core/internal/support';
import type { Fault } from '../agents/agent-run.ts';
import { AgentTimeout } from '../agents/agent.ts';
import type { Game } from '../game/game.ts';
import { hasPoints } from '../game/messages.ts';

/** What a fault takes off a game's score: it ends as a death does, and keeps no win. */
export function faultCost({ outcome, rules }: Game): number {
  if (outcome === 'died') return 0;
  return rules.deathCost + (outcome === 'won' ? rules.winReward : 0);
}

/** How a game with a fault ended, with its score as evaluations and marks count it. */
export function describeFaultedGame(game: Game): string {
  const { moves, rules, score } = game;
  const ending = `The agent faulted after ${counted(moves.length, 'move')}, which counts as a death.`;
  if (!hasPoints(rules)) return ending;
  const cost = faultCost(game);
  const parts = cost === 0 ? '' : `, which is ${score} for the game and ${-cost} for the fault`;
  return `${ending} Score: ${score - cost}${parts}.`;
}

/** An agent plays no world after that of this hang, or an evaluation would take hours. */
export const MOST_HANGS = 5;

export function isHang({ cause }: Fault): boolean {
  return [cause, (cause as Error | undefined)?.cause].some((each) => each instanceof AgentTimeout);
}

export const hangLogBytes = (agents: number): number =>
  agents * MOST_HANGS * Int32Array.BYTES_PER_ELEMENT;

/** Threads that share this log's memory learn from one another which worlds need not be played. */
export class HangLog {
  /** The worlds of the first hangs that were seen, counted from 1. A 0 is not written yet. */
  readonly #slots: Int32Array;

  constructor(memory: ArrayBufferLike, agent: number) {
    this.#slots = new Int32Array(memory, hangLogBytes(agent), MOST_HANGS);
  }

  record(world: number): void {
    this.#slots.some((_, slot) => Atomics.compareExchange(this.#slots, slot, 0, world + 1) === 0);
  }

  isStoppedBefore(world: number): boolean {
    return this.#slots.every((number) => number > 0 && number <= world);
  }
}
