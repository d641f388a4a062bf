import type { UpgradeSpec } from '../model/equipment.ts';
import type { Weapon } from '../model/weapon.ts';
import { ABILITIES } from '../robot/abilities.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { ancestryOf } from '../robot/ancestry.ts';
import type { RobotType } from '../robot/robot.ts';
import type { UpgradeType } from '../robot/upgrades.ts';
import { counted, listed } from '../support/text.ts';
import { readUpgrades } from './upgrade-spec.ts';

/** What a type is allowed to do. The engine enforces it, whatever the type's code tries. */
export interface Chassis {
  readonly looks: boolean;
  readonly moves: boolean;
  readonly steps: boolean;
  readonly weapon: Weapon | null;
  /** Whether it plays by the 2025 edition, and the upgrades of its first life if so. */
  readonly thinks: boolean;
  readonly startsWith: readonly UpgradeSpec[];
}

function weaponOf(type: RobotType, name: string): Weapon {
  const { shots, range } = (type as { weapon?: Partial<Weapon> }).weapon ?? {};
  if (!isWholeBetween(shots, 1, LIMITS.shots)) {
    throw new TypeError(`${name}.weapon.shots must be a whole number from 1 to ${LIMITS.shots}`);
  }
  if (range !== 'neighbours' && range !== 'anywhere' && !isWholeBetween(range, 1, LIMITS.offset)) {
    const allowed = "a whole number from 1 up, 'neighbours' or 'anywhere'";
    throw new TypeError(`${name}.weapon.range must be ${allowed}`);
  }
  return { shots, range };
}

export function chassisOf(
  type: RobotType,
  name: string = type.name,
  nameOf = (upgrade: UpgradeType): string => upgrade.name,
): Chassis {
  const ancestry = ancestryOf(type);
  const is = (ability: keyof typeof ABILITIES): boolean => ancestry.includes(ABILITIES[ability]);
  const thinks = is('ThinkingRobot');
  return {
    looks: is('SeeingRobot'),
    moves: is('MovingRobot'),
    steps: is('SteppingRobot'),
    weapon: is('ShootingRobot') ? weaponOf(type, name) : null,
    thinks,
    startsWith: thinks ? readUpgrades(Reflect.get(type, 'startsWith'), name, nameOf) : [],
  };
}

export function describeRange({ range }: Pick<Weapon, 'range'>): string {
  if (range === 'neighbours') return 'at neighbours';
  return range === 'anywhere' ? 'anywhere' : `within ${range}`;
}

/** Such as "looks, moves, 3 shots within 10". */
export function describeChassis(chassis: Chassis): string {
  const { looks, moves, steps, weapon, thinks, startsWith } = chassis;
  const parts = [
    thinks && 'thinks',
    looks && 'looks',
    moves && 'moves',
    steps && 'steps',
    weapon && `${counted(weapon.shots, 'shot')} ${describeRange(weapon)}`,
    startsWith.length > 0 && `starts with ${listed(startsWith.map(({ name }) => name))}`,
  ];
  return parts.filter(Boolean).join(', ') || 'no abilities';
}
