import { LIMITS } from '../model/limits.ts';
import type { Chassis } from './chassis.ts';

/** The bits of a budget: flags, and counts with their units. An enum compiles to literals. */
export enum Part {
  /** Set until a fault. */
  turn = 1,
  look = 2,
  step = 4,
  move = 8,
  stepOrMove = 12,
  spentLook = 0x10,
  track = 0x20,
  oneSay = 0x40,
  says = 0x7c0,
  /** Set while the robot may only speak. */
  closed = 0x800,
  oneSend = 0x1000,
  sends = 0x7000,
  oneShot = 0x8000,
  shots = 0x3f8000,
}

/** A whole turn's budget. */
export function allowanceOf({ looks, steps, moves, weapon }: Chassis): number {
  const abilities = (looks ? Part.look : 0) | (steps ? Part.step : 0) | (moves ? Part.move : 0);
  const talk = LIMITS.saysPerTurn * Part.oneSay + LIMITS.sendsPerTurn * Part.oneSend;
  return Part.turn | Part.track | abilities | talk | ((weapon?.shots ?? 0) * Part.oneShot);
}

/** What a robot may still do in its turn. It is one number, so that a new turn costs one store. */
export class TurnBudget {
  left = 0;
  private readonly keptByMove: number;
  private readonly keptByShot: number;

  /** An ordered turn is look, then move, then fire, each of which closes those before it. */
  constructor(isOrdered: boolean) {
    this.keptByShot = isOrdered ? ~(Part.look | Part.stepOrMove) : ~0;
    this.keptByMove = this.keptByShot & ~Part.stepOrMove;
  }

  has(part: Part): boolean {
    return (this.left & part) !== 0;
  }

  spend(unit: Part.track | Part.oneSay | Part.oneSend): void {
    this.left -= unit;
  }

  spendLook(): void {
    this.left += Part.spentLook - Part.look;
  }

  spendMove(): void {
    this.left &= this.keptByMove;
  }

  spendShot(): void {
    this.left = (this.left & this.keptByShot) - Part.oneShot;
  }

  closeActions(): void {
    this.left = (this.left & (Part.says | Part.spentLook)) | Part.turn | Part.closed;
  }
}
