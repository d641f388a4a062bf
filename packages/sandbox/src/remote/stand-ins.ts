import { inherit, Robot, type RobotType, type RobotTypes } from '@robotwar/core';
import { TypeSpecs } from '@robotwar/core/internal/engine';
import { ABILITY_TABLE, isWholeBetween, LIMITS, type Hook } from '@robotwar/core/internal/model';
import { ABILITIES, controlsOf, type Controls } from '@robotwar/core/internal/robot';
import type { TypeDescription } from '../program/exported-robots.ts';
import { SANDBOX_LIMITS } from '../program/limits.ts';

/** A fault that cost time or left the code unusable. A robot gets only a few in a battle. */
export class SandboxFailure extends Error {}

/** The far end of one robot: a sandbox or a process. */
export interface Remote {
  /** Forgets everything, before a battle or after a failure. */
  reset(): void;
  /** Makes a new object of the type, at the robot's first turn and after an upgrade. */
  build(type: TypeDescription, controls: Controls): void;
  /** Throws the robot's fault, if it has one. */
  run(hook: Hook, controls: Controls): void;
}

interface Lease {
  readonly remote: Remote;
  /** The stand-in whose real object the remote holds. */
  built?: object;
  strikes: number;
  isStopped?: boolean;
}

/** Lends each robot of a battle a remote of its own. A new battle takes them all back. */
export class Remotes {
  readonly #all: Remote[] = [];
  readonly #leases = new Map<Controls, Lease>();
  #battleId = 0;

  async provide(count: number, create: () => Remote | Promise<Remote>): Promise<void> {
    while (this.#all.length < count) this.#all.push(await create());
  }

  run(standIn: object, type: TypeDescription, hook: Hook): void {
    const controls = controlsOf(standIn);
    const lease = this.#leaseFor(controls);
    if (lease.isStopped) return;
    if (lease.strikes === SANDBOX_LIMITS.strikes) {
      lease.isStopped = true;
      throw new Error(`stopped for the rest of the battle, after ${lease.strikes} such faults`);
    }
    try {
      if (lease.built !== standIn) lease.remote.build(type, controls);
      lease.built = standIn;
      lease.remote.run(hook, controls);
    } catch (fault) {
      if (fault instanceof SandboxFailure) {
        lease.strikes++;
        lease.built = undefined;
        lease.remote.reset();
      }
      throw fault;
    }
  }

  #leaseFor(controls: Controls): Lease {
    if (controls.battleId !== this.#battleId) this.#leases.clear();
    this.#battleId = controls.battleId;
    let lease = this.#leases.get(controls);
    if (lease === undefined) {
      const remote = this.#all[this.#leases.size];
      if (remote === undefined) throw new Error('prepare() was not told of this robot');
      remote.reset();
      this.#leases.set(controls, (lease = { remote, strikes: 0 }));
    }
    return lease;
  }
}

/** The description comes from code that nobody has checked. */
function readDescription(claimed: unknown): TypeDescription {
  const { name, looks, steps, moves, weapon, upgrade, hidden } = Object(claimed) as TypeDescription;
  if (typeof name !== 'string' || !isWholeBetween(name.length, 1, LIMITS.nameLength)) {
    throw new Error(`each robot type needs a name of 1 to ${LIMITS.nameLength} characters`);
  }
  const chassis = { looks: !!looks, steps: !!steps, moves: !!moves, weapon: weapon ?? null };
  return { name, ...chassis, upgrade, hidden };
}

function standInFor(type: TypeDescription, remotes: Remotes): RobotType {
  const rows = ABILITY_TABLE.filter(({ chassis }) => type[chassis]);
  const [first = Robot, ...others] = rows.map(({ ability }) => ABILITIES[ability]);
  const standIn = class extends (inherit(first, ...others) as unknown as RobotType) {};
  for (const { hook } of rows) {
    Object.defineProperty(standIn.prototype, hook, {
      value(this: object) {
        remotes.run(this, type, hook);
      },
    });
  }
  return Object.defineProperties(standIn, {
    name: { value: type.name },
    weapon: { value: type.weapon },
    upgrade: { value: type.upgrade, writable: true },
  });
}

/** Classes that the engine plays like any other, and that pass each hook on to a remote. */
export function standIns(claimed: unknown, remotes: Remotes): RobotTypes {
  const described = Array.isArray(claimed) ? claimed.map(readDescription) : [];
  const all = Object.fromEntries(described.map((type) => [type.name, standInFor(type, remotes)]));
  if (Object.keys(all).length < described.length) throw new Error('two robot types share a name');
  const specs = new TypeSpecs(all);
  for (const [name, type] of Object.entries(all)) {
    Object.assign(type, { upgrade: specs.named(name).upgrade?.type });
  }
  const exported = described.filter(({ hidden }) => !hidden);
  if (exported.length === 0) throw new Error('it names no robot type');
  return Object.fromEntries(exported.map(({ name }) => [name, all[name]!]));
}
