import type { Fault } from '../agents/agent-run.ts';
import { AgentTimeout } from '../agents/agent.ts';

/** An agent plays no world after that of this hang, or an evaluation would take hours. */
export const MOST_HANGS = 5;

/** Room for each agent's hangs. Any that do not fit cost time, and change no result. */
const SLOTS = 1024;

export function isHang({ cause }: Fault): boolean {
  return [cause, (cause as Error | undefined)?.cause].some((each) => each instanceof AgentTimeout);
}

/** The bytes that a `HangLog` needs. */
export function hangLogBytes(agents: number): number {
  return agents * SLOTS * Int32Array.BYTES_PER_ELEMENT;
}

/**
 * The worlds in which each agent is known to have hung. Threads that share its memory learn from
 * one another which worlds need not be played.
 */
export class HangLog {
  /** For each agent a count, then each world's number from 1. A 0 is not written yet. */
  readonly #slots: Int32Array;

  constructor(memory: ArrayBufferLike) {
    this.#slots = new Int32Array(memory);
  }

  record(agent: number, world: number): void {
    const slot = Atomics.add(this.#slots, agent * SLOTS, 1) + 1;
    if (slot < SLOTS) Atomics.store(this.#slots, agent * SLOTS + slot, world + 1);
  }

  isStoppedBefore(agent: number, world: number): boolean {
    const count = Math.min(Atomics.load(this.#slots, agent * SLOTS), SLOTS - 1);
    let earlier = 0;
    for (let slot = 1; slot <= count; slot++) {
      const number = Atomics.load(this.#slots, agent * SLOTS + slot);
      if (number > 0 && number <= world) earlier++;
    }
    return earlier >= MOST_HANGS;
  }
}
