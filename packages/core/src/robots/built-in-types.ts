import { markWithoutFields } from '../robot/construct.ts';
import { isUpgradeType } from '../robot/upgrades.ts';
import * as robots from './robot-api.ts';
import type { RobotType, RobotTypes, StarterTypes, UpgradeType } from './robot-api.ts';

const { Madbot, RoboCop, RoboTank, Terminator, TerminatorRoboCop, UltimateRobot } = robots;
markWithoutFields(Madbot, RoboCop, RoboTank, Terminator, TerminatorRoboCop, UltimateRobot);

/** A table by the names of the exports, since a minifier may rename the classes. */
function named<Name extends keyof typeof robots>(...names: Name[]): Pick<typeof robots, Name> {
  return Object.fromEntries(names.map((name) => [name, robots[name]])) as Pick<typeof robots, Name>;
}

const LATER_TYPES = named('Champion', 'Lurker', 'Spotter');

export const CLASSIC_TYPES: RobotTypes = Object.freeze({
  ...named('RoboCop', 'Terminator', 'TerminatorRoboCop'),
  ...named('BlueThunder', 'Madbot', 'RoboTank', 'UltimateRobot'),
  ...named('Hunter', 'Stalker', 'Sweeper', 'Seeker'),
  ...LATER_TYPES,
});

/** Those that a kill offers, in the order of the assignment's table. */
export const OFFERED_UPGRADES: Readonly<Record<string, UpgradeType>> = Object.freeze({
  ...named('HideBot', 'JumpBot'),
  ...named('LongShotBot', 'SemiAutoBot', 'ThirtyShotBot'),
  ...named('ScoutBot', 'TrackBot'),
});

export const BUILT_IN_UPGRADES: Readonly<Record<string, UpgradeType>> = Object.freeze({
  ...OFFERED_UPGRADES,
  ...named('DodgeBot', 'MarksmanBot', 'PeriscopeBot'),
});

const starters = new WeakMap<UpgradeType, RobotType>();

/** The robot class that a type stands for: for an upgrade, a `GenericRobot` that starts with it. */
export function starterOf(type: RobotType | UpgradeType): RobotType {
  if (!isUpgradeType(type)) return type;
  if (!starters.has(type)) {
    const starter = class extends robots.GenericRobot {};
    Object.defineProperties(starter, { name: { value: type.name }, startsWith: { value: [type] } });
    starters.set(type, starter);
  }
  return starters.get(type)!;
}

/** A starter adds no code. With one class for all of them, a battle of many is a third quicker. */
export function classToBuild(type: RobotType): RobotType {
  const [upgrade] = (type as { startsWith?: readonly UpgradeType[] }).startsWith ?? [];
  return upgrade && starters.get(upgrade) === type ? robots.GenericRobot : type;
}

export const BUILT_IN_TYPES: RobotTypes = Object.freeze({
  ...CLASSIC_TYPES,
  ...named('GenericRobot', 'Tactician'),
  ...Object.fromEntries(
    Object.entries(BUILT_IN_UPGRADES).map(([name, upgrade]) => [name, starterOf(upgrade)]),
  ),
});

/** Whether a built-in type came after users could give its name to a class or a folder. */
export const yieldsName = (name: string): boolean => Object.hasOwn(LATER_TYPES, name);

/** The names that a scenario may use. A user's type hides a built-in one of the same name. */
export function typeNames(types: StarterTypes = {}): string[] {
  const own = Object.keys(types);
  const isHidden = (name: string): boolean =>
    yieldsName(name) && own.some((each) => each.toLowerCase() === name.toLowerCase());
  return [...new Set([...own, ...Object.keys(BUILT_IN_TYPES).filter((name) => !isHidden(name))])];
}
