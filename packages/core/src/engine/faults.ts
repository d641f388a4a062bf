import { Allow, shotsLeft } from './turn-budget.ts';
import { describeRange } from './chassis.ts';
import { LIMITS } from '../model/limits.ts';
import type { Combatant } from './combatant.ts';
import { counted, shorten, withCommas } from '../support/text.ts';

/** Tells where in a user's file an error arose, such as "Mine.ts:12". */
export type Locate = (thrown: unknown) => string | undefined;

const IN_ORDER = 'a turn is look, then move, then fire';

function explain(call: string, dx: number, dy: number, cause: string): string {
  const isWhole = Number.isInteger(dx) && Number.isInteger(dy);
  const shown = (value: unknown): string =>
    typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`;
  return `${call}(${shown(dx)}, ${shown(dy)}): ${isWhole ? cause : 'it takes two whole numbers'}`;
}

function hasFired({ allowance, spec }: Combatant): boolean {
  return shotsLeft(allowance) < shotsLeft(spec.allowance);
}

export function illegalLook(combatant: Combatant, dx: number, dy: number): string {
  let cause = `a look reaches ${withCommas(LIMITS.offset)} cells`;
  if (!combatant.spec.looks) cause = `${combatant.spec.name} is not a SeeingRobot`;
  else if (combatant.allowance & Allow.hasLooked) cause = 'a turn allows one look';
  else if (!(combatant.allowance & Allow.look)) cause = IN_ORDER;
  return explain('look', dx, dy, cause);
}

function walkingCause(combatant: Combatant, dx: number, dy: number): string {
  if (!(combatant.allowance & (Allow.move | Allow.step)))
    return hasFired(combatant) ? IN_ORDER : 'a turn allows one move';
  if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1)
    return 'a move goes to one of the eight neighbours';
  const isInField = combatant.field.contains(combatant.x + dx, combatant.y + dy);
  return isInField ? 'another robot is on that cell' : 'that cell is off the field';
}

export function illegalMove(combatant: Combatant, dx: number, dy: number): string {
  const { moves, name } = combatant.spec;
  return explain(
    'move',
    dx,
    dy,
    moves ? walkingCause(combatant, dx, dy) : `${name} is not a MovingRobot`,
  );
}

export function illegalStep(combatant: Combatant, dx: number, dy: number): string {
  const { steps, name } = combatant.spec;
  return explain(
    'stepOn',
    dx,
    dy,
    steps ? walkingCause(combatant, dx, dy) : `${name} is not a SteppingRobot`,
  );
}

export function illegalFire({ spec, allowance }: Combatant, dx: number, dy: number): string {
  const { name, weapon } = spec;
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
