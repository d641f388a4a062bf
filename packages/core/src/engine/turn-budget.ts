import { LIMITS } from '../model/limits.ts';
import type { Chassis } from './chassis.ts';

/** Flags, then counts of `say` calls and of shots. An enum, because it compiles to literals. */
enum Bit {
  /** Set until a fault. */
  turn = 1,
  look = 2,
  step = 4,
  move = 8,
  lookAndWalk = 14,
  hasLooked = 0x10,
  oneSay = 0x20,
  says = 0xfe0,
  oneShot = 0x1000,
}

/** A whole turn's budget, to renew a `TurnBudget` with. */
export function allowanceOf({ looks, steps, moves, weapon }: Chassis): number {
  return (
    Bit.turn |
    (looks ? Bit.look : 0) |
    (steps ? Bit.step : 0) |
    (moves ? Bit.move : 0) |
    (LIMITS.saysPerTurn * Bit.oneSay) |
    ((weapon?.shots ?? 0) * Bit.oneShot)
  );
}

/** What a robot may still do in its turn. It is one number, so that a new turn costs one store. */
export class TurnBudget {
  private left = 0;

  get isOver(): boolean {
    return this.left === 0;
  }

  get mayLook(): boolean {
    return (this.left & Bit.look) !== 0;
  }

  get hasLooked(): boolean {
    return (this.left & Bit.hasLooked) !== 0;
  }

  get mayStep(): boolean {
    return (this.left & Bit.step) !== 0;
  }

  get mayMove(): boolean {
    return (this.left & Bit.move) !== 0;
  }

  get mayFire(): boolean {
    return this.left >= Bit.oneShot;
  }

  get shots(): number {
    return Math.floor(this.left / Bit.oneShot);
  }

  get maySay(): boolean {
    return (this.left & Bit.says) !== 0;
  }

  renew(allowance: number): void {
    this.left = allowance;
  }

  spendLook(): void {
    this.left += Bit.hasLooked - Bit.look;
  }

  spendMove(): void {
    this.left &= ~Bit.lookAndWalk;
  }

  spendShot(): void {
    this.left = (this.left & ~Bit.lookAndWalk) - Bit.oneShot;
  }

  spendSay(): void {
    this.left -= Bit.oneSay;
  }

  end(): void {
    this.left = 0;
  }
}
