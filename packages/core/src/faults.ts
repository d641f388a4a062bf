import { describeRange } from './chassis.ts';
import { LIMITS } from './limits.ts';
import type { Seat } from './seat.ts';
import { counted, shorten, withCommas } from './text.ts';

/** How far a turn has come. It only goes forward, which is the order look, move, fire. */
export const Stage = { start: 0, looked: 1, moved: 2, fired: 3, faulted: 4 } as const;
export type Stage = (typeof Stage)[keyof typeof Stage];

/** Tells where in a user's file an error arose, such as "Mine.ts:12". */
export type Locate = (thrown: unknown) => string | undefined;

const IN_ORDER = 'a turn is look, then move, then fire';

function explain(call: string, dx: number, dy: number, cause: string): string {
  const isWhole = Number.isInteger(dx) && Number.isInteger(dy);
  const shown = (value: unknown): string =>
    typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`;
  return `${call}(${shown(dx)}, ${shown(dy)}): ${isWhole ? cause : 'it takes two whole numbers'}`;
}

export function illegalLook({ blueprint, stage }: Seat, dx: number, dy: number): string {
  let cause = `a look reaches ${withCommas(LIMITS.offset)} cells`;
  if (!blueprint.looks) cause = `${blueprint.name} is not a SeeingRobot`;
  else if (stage === Stage.looked) cause = 'a turn allows one look';
  else if (stage > Stage.looked) cause = IN_ORDER;
  return explain('look', dx, dy, cause);
}

export function illegalMove(seat: Seat, dx: number, dy: number, isStep: boolean): string {
  const { blueprint, stage, field, x, y } = seat;
  let cause = 'another robot is on that cell';
  if (!(isStep ? blueprint.steps : blueprint.moves)) {
    cause = `${blueprint.name} is not a ${isStep ? 'SteppingRobot' : 'MovingRobot'}`;
  } else if (stage === Stage.moved) cause = 'a turn allows one move';
  else if (stage > Stage.moved) cause = IN_ORDER;
  else if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1) {
    cause = 'a move goes to one of the eight neighbours';
  } else if (!field.contains(x + dx, y + dy)) cause = 'that cell is off the field';
  return explain(isStep ? 'stepOn' : 'move', dx, dy, cause);
}

export function illegalFire({ blueprint, shotsFired }: Seat, dx: number, dy: number): string {
  const { name, weapon } = blueprint;
  let cause = 'a robot cannot fire at itself';
  if (weapon === null) cause = `${name} is not a ShootingRobot`;
  else if (shotsFired >= weapon.shots)
    cause = `${name} has ${counted(weapon.shots, 'shot')} a turn`;
  else if (dx !== 0 || dy !== 0) cause = `out of range, as ${name} fires ${describeRange(weapon)}`;
  return explain('fire', dx, dy, cause);
}

/** A fault's message for anything that code can throw. */
export function describeThrown(thrown: unknown, locate?: Locate): string {
  try {
    const isPlainError = thrown instanceof Error && thrown.name === 'Error';
    const message = shorten(String(isPlainError ? thrown.message : thrown), LIMITS.textLength);
    const place = locate?.(thrown);
    return place === undefined ? message : `${message} (${place})`;
  } catch {
    return 'it threw something that cannot be shown as text';
  }
}
