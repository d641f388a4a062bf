import type { Chassis } from './chassis.ts';
import { LIMITS } from '../model/limits.ts';

/**
 * What a robot may still do in its turn, as one number: a flag each for looking, stepping and
 * moving, then counts of `say` calls and of shots. An action clears the flags of all that must come
 * before it, which enforces the order look, move, fire. A fault clears everything.
 *
 * An enum, because its members compile to literals.
 */
export enum Allow {
  nothing = 0,
  /** Set until a fault. */
  turn = 1,
  look = 2,
  step = 4,
  move = 8,
  lookAndWalk = 14,
  /** Set by a look, so that a new turn forgets the view at no cost. */
  hasLooked = 0x10,
  oneSay = 0x20,
  says = 0xfe0,
  oneShot = 0x1000,
}

export function allowanceOf({ looks, steps, moves, weapon }: Chassis): number {
  return (
    Allow.turn |
    (looks ? Allow.look : 0) |
    (steps ? Allow.step : 0) |
    (moves ? Allow.move : 0) |
    (LIMITS.saysPerTurn * Allow.oneSay) |
    ((weapon?.shots ?? 0) * Allow.oneShot)
  );
}

export function shotsLeft(allowance: number): number {
  return Math.floor(allowance / Allow.oneShot);
}
