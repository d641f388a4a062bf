import { Allow, shotsLeft } from './allowance.ts';
import { describeRange } from './chassis.ts';
import { LIMITS } from './limits.ts';
import type { Seat } from './seat.ts';
import { counted, shorten, withCommas } from './text.ts';

/** Tells where in a user's file an error arose, such as "Mine.ts:12". */
export type Locate = (thrown: unknown) => string | undefined;

const IN_ORDER = 'a turn is look, then move, then fire';

function explain(call: string, dx: number, dy: number, cause: string): string {
  const isWhole = Number.isInteger(dx) && Number.isInteger(dy);
  const shown = (value: unknown): string =>
    typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`;
  return `${call}(${shown(dx)}, ${shown(dy)}): ${isWhole ? cause : 'it takes two whole numbers'}`;
}

function hasFired({ allowance, blueprint }: Seat): boolean {
  return shotsLeft(allowance) < shotsLeft(blueprint.allowance);
}

export function illegalLook(seat: Seat, dx: number, dy: number): string {
  let cause = `a look reaches ${withCommas(LIMITS.offset)} cells`;
  if (!seat.blueprint.looks) cause = `${seat.blueprint.name} is not a SeeingRobot`;
  else if (seat.allowance & Allow.hasLooked) cause = 'a turn allows one look';
  else if (!(seat.allowance & Allow.look)) cause = IN_ORDER;
  return explain('look', dx, dy, cause);
}

function walkingCause(seat: Seat, dx: number, dy: number): string {
  if (!(seat.allowance & (Allow.move | Allow.step)))
    return hasFired(seat) ? IN_ORDER : 'a turn allows one move';
  if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1)
    return 'a move goes to one of the eight neighbours';
  const isInField = seat.field.contains(seat.x + dx, seat.y + dy);
  return isInField ? 'another robot is on that cell' : 'that cell is off the field';
}

export function illegalMove(seat: Seat, dx: number, dy: number): string {
  const { moves, name } = seat.blueprint;
  return explain(
    'move',
    dx,
    dy,
    moves ? walkingCause(seat, dx, dy) : `${name} is not a MovingRobot`,
  );
}

export function illegalStep(seat: Seat, dx: number, dy: number): string {
  const { steps, name } = seat.blueprint;
  return explain(
    'stepOn',
    dx,
    dy,
    steps ? walkingCause(seat, dx, dy) : `${name} is not a SteppingRobot`,
  );
}

export function illegalFire({ blueprint, allowance }: Seat, dx: number, dy: number): string {
  const { name, weapon } = blueprint;
  let cause = 'a robot cannot fire at itself';
  if (weapon === null) cause = `${name} is not a ShootingRobot`;
  else if (shotsLeft(allowance) === 0)
    cause = `${name} has ${counted(weapon.shots, 'shot')} a turn`;
  else if (dx !== 0 || dy !== 0) cause = `out of range, as ${name} fires ${describeRange(weapon)}`;
  return explain('fire', dx, dy, cause);
}

export function illegalSay(): string {
  return `say() may be called ${LIMITS.saysPerTurn} times a turn`;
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
