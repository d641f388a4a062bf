import { Allow } from './turn-budget.ts';
import type { Chassis } from './chassis.ts';

/** A robot's methods, in the order of a turn. */
export const HOOKS = ['onLook', 'onStep', 'onMove', 'onFire'] as const;

export type Hook = (typeof HOOKS)[number];
export type Hooks = Record<Hook, () => void>;

/** The methods that the engine calls on a robot of this chassis. */
export function hooksOf({ looks, steps, moves, weapon }: Chassis): Hook[] {
  const isCalled = [looks, steps, moves, weapon !== null];
  return HOOKS.filter((_, index) => isCalled[index]);
}

/** Calls a robot's methods for one turn, each only if the turn still allows its action. */
export type Routine = (robot: Hooks, turn: { readonly allowance: number }) => void;

const anyRobot: Routine = (robot, turn) => {
  if (turn.allowance & Allow.look) robot.onLook();
  if (turn.allowance & Allow.step) robot.onStep();
  if (turn.allowance & Allow.move) robot.onMove();
  if (turn.allowance >= Allow.oneShot) robot.onFire();
};

// The same, less what the chassis lacks. V8 inlines a call only where it meets few classes, so one
// routine for all would make every turn slower by a fifth.

const turret: Routine = (robot, turn) => {
  if (turn.allowance >= Allow.oneShot) robot.onFire();
};

const unarmed: Routine = (robot, turn) => {
  if (turn.allowance & Allow.look) robot.onLook();
  if (turn.allowance & Allow.step) robot.onStep();
  if (turn.allowance & Allow.move) robot.onMove();
};

const nonStepping: Routine = (robot, turn) => {
  if (turn.allowance & Allow.look) robot.onLook();
  if (turn.allowance & Allow.move) robot.onMove();
  if (turn.allowance >= Allow.oneShot) robot.onFire();
};

export function routineFor({ looks, steps, moves, weapon }: Chassis): Routine {
  if (weapon === null) return unarmed;
  if (steps) return anyRobot;
  return looks || moves ? nonStepping : turret;
}
