import { ABILITY_TABLE, type Hook } from '../model/actions.ts';
import { Part, type TurnBudget } from './turn-budget.ts';
import type { Chassis } from './chassis.ts';

export type Hooks = Record<Hook, () => void>;

/** The methods that the engine calls on a robot of this chassis. */
export function hooksOf(chassis: Chassis): Hook[] {
  if (chassis.thinks) return ['onThink'];
  return ABILITY_TABLE.filter((row) => chassis[row.chassis]).map(({ hook }) => hook);
}

/** Calls a robot's methods for one turn, each only if the turn still allows its action. */
export type Routine = (robot: Hooks, turn: Pick<TurnBudget, 'has'>) => void;

const anyRobot: Routine = (robot, turn) => {
  if (turn.has(Part.look)) robot.onLook();
  if (turn.has(Part.step)) robot.onStep();
  if (turn.has(Part.move)) robot.onMove();
  if (turn.has(Part.shots)) robot.onFire();
};

// The same, less what the chassis lacks. V8 inlines a call only where it meets few classes, so one
// routine for all makes `odds` of the assignment's scenario slower by 30 %.

const turret: Routine = (robot, turn) => {
  if (turn.has(Part.shots)) robot.onFire();
};

const unarmed: Routine = (robot, turn) => {
  if (turn.has(Part.look)) robot.onLook();
  if (turn.has(Part.step)) robot.onStep();
  if (turn.has(Part.move)) robot.onMove();
};

const nonStepping: Routine = (robot, turn) => {
  if (turn.has(Part.look)) robot.onLook();
  if (turn.has(Part.move)) robot.onMove();
  if (turn.has(Part.shots)) robot.onFire();
};

const thinking: Routine = (robot) => robot.onThink();

export function routineFor({ looks, steps, moves, weapon, thinks }: Chassis): Routine {
  if (thinks) return thinking;
  if (weapon === null) return unarmed;
  if (steps) return anyRobot;
  return looks || moves ? nonStepping : turret;
}
