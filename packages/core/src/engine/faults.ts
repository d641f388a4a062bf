import { ABILITY_TABLE, type AimedAction } from '../model/actions.ts';
import { LIMITS } from '../model/limits.ts';
import type { Point } from '../model/offsets.ts';
import type { Field } from '../field/field.ts';
import { counted, shorten, withCommas } from '../support/text.ts';
import { describeRange } from './chassis.ts';
import type { TurnBudget } from './turn-budget.ts';
import type { TypeSpec } from './type-spec.ts';

/** Tells where in a user's file an error arose, such as "Mine.ts:12". */
export type Locate = (thrown: unknown) => string | undefined;

/** The robot whose action is refused. */
interface Offender extends Point {
  readonly spec: TypeSpec;
  readonly budget: TurnBudget;
  readonly field: Field;
}

type Cause = (robot: Offender, dx: number, dy: number) => string;

const lookingCause: Cause = ({ budget, spec }) => {
  if (budget.hasLooked) return 'a turn allows one look';
  if (!budget.mayLook) return `a turn is ${spec.rules.turnOrder}`;
  return `a look reaches ${withCommas(LIMITS.offset)} cells`;
};

const walkingCause: Cause = ({ budget, spec, field, x, y }, dx, dy) => {
  if (!budget.mayMove && !budget.mayStep) {
    const hasFired = budget.shots < (spec.weapon?.shots ?? 0);
    return hasFired ? `a turn is ${spec.rules.turnOrder}` : 'a turn allows one move';
  }
  if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1)
    return 'a move goes to one of the eight neighbours';
  return field.contains(x + dx, y + dy)
    ? 'another robot is on that cell'
    : 'that cell is off the field';
};

const firingCause: Cause = ({ budget, spec: { name, weapon } }, dx, dy) => {
  if (!budget.mayFire) return `${name} has ${counted(weapon!.shots, 'shot')} a turn`;
  if (dx === 0 && dy === 0) return 'a robot cannot fire at itself';
  return `out of range, as ${name} fires ${describeRange(weapon!)}`;
};

const CAUSES = { look: lookingCause, stepOn: walkingCause, move: walkingCause, fire: firingCause };

/** The rule that an action breaks. */
export function describeRefusal(
  robot: Offender,
  action: AimedAction,
  dx: number,
  dy: number,
): string {
  const shown = (value: unknown): string =>
    typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`;
  const call = `${action}(${shown(dx)}, ${shown(dy)})`;
  if (!Number.isInteger(dx) || !Number.isInteger(dy)) return `${call}: it takes two whole numbers`;
  const { ability, chassis } = ABILITY_TABLE.find((row) => row.action === action)!;
  if (!robot.spec[chassis]) return `${call}: ${robot.spec.name} is not a ${ability}`;
  return `${call}: ${CAUSES[action](robot, dx, dy)}`;
}

export const TOO_MUCH_SAID = `say() may be called ${LIMITS.saysPerTurn} times a turn`;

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
