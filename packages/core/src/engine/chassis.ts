import type { Weapon } from '../model/weapon.ts';
import { MovingRobot, SeeingRobot, ShootingRobot, SteppingRobot } from '../robot/abilities.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { ancestryOf } from '../robot/ancestry.ts';
import type { RobotType } from '../robot/robot.ts';
import { counted } from '../support/text.ts';

/** What a type is allowed to do. The engine enforces it, whatever the type's code tries. */
export interface Chassis {
  readonly looks: boolean;
  readonly moves: boolean;
  readonly steps: boolean;
  readonly weapon: Weapon | null;
}

function weaponOf(type: RobotType, name: string): Weapon {
  const { shots, range } = (type as { weapon?: Partial<Weapon> }).weapon ?? {};
  if (!isWholeBetween(shots, 1, LIMITS.shots)) {
    throw new TypeError(`${name}.weapon.shots must be a whole number from 1 to ${LIMITS.shots}`);
  }
  if (range !== 'neighbours' && range !== 'anywhere' && !isWholeBetween(range, 1, LIMITS.offset)) {
    throw new TypeError(
      `${name}.weapon.range must be a whole number from 1 up, 'neighbours' or 'anywhere'`,
    );
  }
  return { shots, range };
}

export function chassisOf(type: RobotType, name: string = type.name): Chassis {
  const ancestry = ancestryOf(type);
  return {
    looks: ancestry.includes(SeeingRobot),
    moves: ancestry.includes(MovingRobot),
    steps: ancestry.includes(SteppingRobot),
    weapon: ancestry.includes(ShootingRobot) ? weaponOf(type, name) : null,
  };
}

/** Orders ranges: each covers every cell of a smaller one. */
function reachOf({ range }: Weapon): number {
  if (range === 'neighbours') return 1.5;
  return range === 'anywhere' ? Infinity : range;
}

export function describeRange({ range }: Weapon): string {
  if (range === 'neighbours') return 'at neighbours';
  return range === 'anywhere' ? 'anywhere' : `within ${range}`;
}

/** Such as "looks, moves, 3 shots within 10". */
export function describeChassis({ looks, moves, steps, weapon }: Chassis): string {
  const parts = [
    looks && 'looks',
    moves && 'moves',
    steps && 'steps',
    weapon && `${counted(weapon.shots, 'shot')} ${describeRange(weapon)}`,
  ];
  return parts.filter(Boolean).join(', ') || 'no abilities';
}

/** Whether `chassis` can do anything that `limit` cannot. */
function exceeds(chassis: Chassis, limit: Chassis): boolean {
  if (chassis.looks && !limit.looks) return true;
  if (chassis.steps && !limit.steps) return true;
  // Stepping onto an empty cell is a move.
  if (chassis.moves && !limit.moves && !limit.steps) return true;
  if (chassis.weapon === null) return false;
  if (limit.weapon === null) return true;
  return (
    chassis.weapon.shots > limit.weapon.shots || reachOf(chassis.weapon) > reachOf(limit.weapon)
  );
}

/**
 * The first stage, counted in upgrades, at which a path of chassis is stronger than the limit's
 * path; -1 if there is none. A path that ends keeps its last chassis.
 */
export function firstStageBeyond(path: readonly Chassis[], limit: readonly Chassis[]): number {
  return path.findIndex((chassis, stage) => exceeds(chassis, limit[stage] ?? limit.at(-1)!));
}
