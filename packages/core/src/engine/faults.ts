import type { Field } from '../field/field.ts';
import { ABILITY_TABLE, type AbilityAction, type UpgradeAction } from '../model/actions.ts';
import { SPENT_BY, type Equipment } from '../model/equipment.ts';
import { LIMITS } from '../model/limits.ts';
import { movesTo, type Offset, type Point } from '../model/offsets.ts';
import { counted, shorten } from '../support/text.ts';
import { describeRange } from './chassis.ts';
import { Part, type TurnBudget } from './turn-budget.ts';
import type { TypeSpec } from './type-spec.ts';

/** Tells where in a user's file an error arose, such as "Mine.ts:12". */
export type Locate = (thrown: unknown) => string | undefined;

/** The robot whose action is refused. */
interface Offender extends Point {
  readonly spec: TypeSpec;
  readonly budget: TurnBudget;
  readonly field: Field;
  readonly lookReach: number;
  readonly equipment?: Equipment;
}

type Refused = UpgradeAction | (Offset & { readonly do: AbilityAction });

const IN_ORDER = 'a turn is look, then move, then fire';
const GIVEN_BY = { hide: 'HideBot', jump: 'JumpBot', scout: 'ScoutBot', track: 'TrackBot' };

function lookingCause({ budget, lookReach }: Offender): string {
  if (budget.has(Part.spentLook)) return 'a turn allows one look';
  return budget.has(Part.look) ? `a look reaches ${counted(lookReach, 'cell')}` : IN_ORDER;
}

/** Why a robot cannot go to a cell. */
function cellCause({ field, x, y }: Offender, { dx, dy }: Offset): string {
  if (!field.contains(x + dx, y + dy)) return 'that cell is off the field';
  return field.walls?.has(x + dx, y + dy) ? 'that cell is a wall' : 'another robot is on that cell';
}

function walkingCause(robot: Offender, aim: Offset): string {
  const { budget, spec } = robot;
  if (!budget.has(Part.stepOrMove)) {
    const hasFired = (budget.left & Part.shots) < (spec.allowance & Part.shots);
    return hasFired && !spec.thinks ? IN_ORDER : 'a turn allows one move';
  }
  if (movesTo(aim) !== 1) return 'a move goes to one of the eight neighbours';
  return cellCause(robot, aim);
}

function firingCause({ budget, spec: { name, weapon }, equipment }: Offender, aim: Offset): string {
  if (!budget.has(Part.shots)) return `${name} has ${counted(weapon!.shots, 'shot')} a turn`;
  if (movesTo(aim) === 0) return 'a robot cannot fire at itself';
  return `out of range, as ${name} fires ${describeRange(equipment?.powers ?? weapon!)}`;
}

function upgradeCause(robot: Offender, action: UpgradeAction): string {
  const { budget, spec, equipment } = robot;
  if (equipment === undefined) return `${spec.name} is not a ThinkingRobot`;
  const supply = SPENT_BY[action.do];
  if (equipment.powers[supply] === 0) {
    return `it has no ${supply} left: an upgrade such as ${GIVEN_BY[action.do]} gives them, until the robot is destroyed`;
  }
  if (action.do === 'scout') return 'it takes the place of the look, and a turn allows one';
  if (action.do === 'track' && !budget.has(Part.track)) return 'a turn allows one tracker';
  if (action.do === 'track') return 'a tracker goes on an enemy seen in this turn';
  if (action.do !== 'jump' || !budget.has(Part.move))
    return 'it takes the place of the move, and a turn allows one';
  return movesTo(action) === 0 ? 'a jump goes to another cell' : cellCause(robot, action);
}

function closedCause(budget: TurnBudget): string | undefined {
  return budget.has(Part.closed) ? 'the turn is over by the time an upgrade is chosen' : undefined;
}

function causeOf(robot: Offender, action: Refused): string {
  const row = ABILITY_TABLE.find((each) => each.action === action.do);
  if (row === undefined) return upgradeCause(robot, action as UpgradeAction);
  if (!robot.spec[row.chassis]) return `${robot.spec.name} is not a ${row.ability}`;
  if (row.action === 'look') return lookingCause(robot);
  return (row.action === 'fire' ? firingCause : walkingCause)(robot, action as Offset);
}

/** The call, and the rule that it breaks. */
export function describeRefusal(robot: Offender, action: Refused): string {
  const { dx, dy } = action as Offset;
  const aim: unknown[] = action.do === 'hide' || action.do === 'scout' ? [] : [dx, dy];
  const shown = aim.map((value) =>
    typeof value === 'number' || value === undefined
      ? String(value)
      : `${typeof value === 'object' ? 'an' : 'a'} ${typeof value}`,
  );
  const cause = aim.every(Number.isInteger)
    ? (closedCause(robot.budget) ?? causeOf(robot, action))
    : 'it takes two whole numbers';
  return `${action.do}(${shown.join(', ')}): ${cause}`;
}

export function describeRefusedSend(budget: TurnBudget): string {
  if (budget.has(Part.sends))
    return `send(): it takes a list of up to ${LIMITS.messageLength} finite numbers`;
  return `send(): ${closedCause(budget) ?? `a turn allows ${LIMITS.sendsPerTurn} messages`}`;
}

/** A fault's message for anything that code can throw. */
export function describeThrown(thrown: unknown, locate?: Locate): string {
  try {
    const isPlainError = thrown instanceof Error && thrown.name === 'Error';
    // First, since finding the line may also put the error into better words.
    const place = locate?.(thrown);
    const message = shorten(String(isPlainError ? thrown.message : thrown), LIMITS.textLength);
    return place === undefined ? message : `${message} (${place})`;
  } catch {
    return 'it threw something that cannot be shown as text';
  }
}
