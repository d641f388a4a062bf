import type { Combatant } from '@robotwar/core/internal/engine';
import { controlsOf, type Controls } from '@robotwar/core/internal/robot';
import type { TypeDescription } from '../program/exported-robots.ts';
import { SANDBOX_LIMITS } from '../program/limits.ts';

/** A fault that cost time or left the code unusable. A robot gets only a few in a battle. */
export class SandboxFailure extends Error {}

/** The far end of one robot: a sandbox or a process. */
export interface Remote {
  /** Forgets everything, before a battle or after a failure. */
  reset(battleId: number): void;
  /** Makes a new object of the type, at the robot's first turn and after an upgrade. */
  build(type: TypeDescription, controls: Controls): void;
  /** Throws the robot's fault, if it has one. */
  playTurn(controls: Controls): void;
  /** Returns what the robot's `chooseUpgrade` does. */
  choose(offered: readonly string[], controls: Controls): unknown;
}

interface Lease {
  readonly remote: Remote;
  /** The stand-in whose real object the remote holds. */
  built?: object;
  strikes: number;
}

/** Lends each robot of a battle a remote of its own. A new battle takes them all back. */
export class Remotes {
  readonly #all: Remote[] = [];
  readonly #leases = new Map<Controls, Lease>();
  #battleId = 0;

  provide(count: number, create: () => Remote): void {
    while (this.#all.length < count) this.#all.push(create());
  }

  /** Calls the remote of the robot whose turn it is. */
  call(
    standIn: object,
    type: TypeDescription,
    use: (remote: Remote, controls: Controls) => unknown,
  ): unknown {
    const controls = controlsOf(standIn) as Combatant;
    const lease = this.#leaseFor(controls);
    if (lease.strikes === SANDBOX_LIMITS.strikes) {
      const cause = `stopped for the rest of the battle, after ${lease.strikes} such faults`;
      return controls.halt(new Error(cause));
    }
    try {
      if (lease.built !== standIn) lease.remote.build(type, controls);
      lease.built = standIn;
      return use(lease.remote, controls);
    } catch (fault) {
      if (fault instanceof SandboxFailure) {
        lease.strikes++;
        lease.built = undefined;
        lease.remote.reset(controls.battleId);
      }
      throw fault;
    }
  }

  #leaseFor(controls: Combatant): Lease {
    if (controls.battleId !== this.#battleId) this.#leases.clear();
    this.#battleId = controls.battleId;
    let lease = this.#leases.get(controls);
    if (lease === undefined) {
      const remote = this.#all[this.#leases.size];
      if (remote === undefined) throw new Error('prepare() was not told of this robot');
      remote.reset(controls.battleId);
      this.#leases.set(controls, (lease = { remote, strikes: 0 }));
    }
    return lease;
  }
}
