import { Machine } from './machine.ts';

/**
 * Machines that robots borrow for a battle, so that memory follows the robots in play and not the
 * files that are loaded. The files of one pool play one battle at a time.
 */
export class MachinePool {
  readonly #machines: Machine[] = [];
  #lent = 0;
  #battleId = 0;

  /** Gets ready for battles with this many sandboxed robots. */
  async reserve(count: number): Promise<void> {
    while (this.#machines.length < count) this.#machines.push(await Machine.create());
  }

  /** A machine to load a file on, between battles. */
  async spare(): Promise<Machine> {
    await this.reserve(1);
    return this.#machines[0]!;
  }

  /** A new battle takes back all that were lent before. */
  lend(battleId: number): Machine {
    if (battleId !== this.#battleId) this.#lent = 0;
    this.#battleId = battleId;
    const machine = this.#machines[this.#lent++];
    if (machine === undefined) throw new Error('prepare() was not told of this robot');
    return machine;
  }
}
