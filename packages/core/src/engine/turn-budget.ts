import { LIMITS } from '../model/limits.ts';
import type { Rules } from '../model/rules.ts';
import type { Chassis } from './chassis.ts';

/** Flags, then counts of `say` calls, of messages and of shots. An enum, because it compiles to literals. */
enum Bit {
  /** Set until a fault. */
  turn = 1,
  look = 2,
  step = 4,
  move = 8,
  walk = 12,
  hasLooked = 0x10,
  track = 0x20,
  oneSay = 0x40,
  says = 0x7c0,
  closed = 0x800,
  oneSend = 0x1000,
  sends = 0x7000,
  oneShot = 0x8000,
}

/** A whole turn's budget, to renew a `TurnBudget` with. */
export function allowanceOf({ looks, steps, moves, weapon }: Chassis): number {
  return (
    Bit.turn |
    Bit.track |
    (looks ? Bit.look : 0) |
    (steps ? Bit.step : 0) |
    (moves ? Bit.move : 0) |
    (LIMITS.saysPerTurn * Bit.oneSay) |
    (LIMITS.sendsPerTurn * Bit.oneSend) |
    ((weapon?.shots ?? 0) * Bit.oneShot)
  );
}

/** What a robot may still do in its turn. It is one number, so that a new turn costs one store. */
export class TurnBudget {
  private left = 0;
  private readonly keptByMove: number;
  private readonly keptByShot: number;

  constructor({ isTurnOrdered }: Rules) {
    this.keptByShot = isTurnOrdered ? ~(Bit.look | Bit.walk) : ~0;
    this.keptByMove = this.keptByShot & ~Bit.walk;
  }

  get isOver(): boolean {
    return this.left === 0;
  }

  get isClosed(): boolean {
    return (this.left & Bit.closed) !== 0;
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

  get mayTrack(): boolean {
    return (this.left & Bit.track) !== 0;
  }

  get maySay(): boolean {
    return (this.left & Bit.says) !== 0;
  }

  get maySend(): boolean {
    return (this.left & Bit.sends) !== 0;
  }

  renew(allowance: number): void {
    this.left = allowance;
  }

  spendLook(): void {
    this.left += Bit.hasLooked - Bit.look;
  }

  spendMove(): void {
    this.left &= this.keptByMove;
  }

  spendShot(): void {
    this.left = (this.left & this.keptByShot) - Bit.oneShot;
  }

  spendTrack(): void {
    this.left &= ~Bit.track;
  }

  spendSay(): void {
    this.left -= Bit.oneSay;
  }

  spendSend(): void {
    this.left -= Bit.oneSend;
  }

  /** From now on the robot may only speak. Returns what was left. */
  closeActions(): number {
    const { left } = this;
    this.left = (left & (Bit.says | Bit.hasLooked)) | Bit.turn | Bit.closed;
    return left;
  }

  end(): void {
    this.left = 0;
  }
}
