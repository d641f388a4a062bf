import { EquippedRobot, GenericRobot, Robot, RobotUpgrade, Tactician } from '@robotwar/core';
import { MovingUpgrade, SeeingUpgrade, ShootingUpgrade } from '@robotwar/core';
import { TypeSpecs, type TypeSpec } from '@robotwar/core/internal/engine';
import { ABILITIES, parentsOf } from '@robotwar/core/internal/robot';
import { BUILT_IN_TYPES, BUILT_IN_UPGRADES, CLASSIC_TYPES } from '@robotwar/core/internal/robots';

export interface ClassInfo {
  readonly name: string;
  readonly parents: readonly string[];
  /** Abstract classes have none. An upgrade has that of a robot that starts with it. */
  readonly spec: TypeSpec | undefined;
  readonly source: string;
}

/** The classes of one diagram. */
export interface Family {
  readonly title: string;
  readonly classes: readonly ClassInfo[];
  /** The class that is shown first. */
  readonly first: string;
  /** From left to right, for many heirs that would not fit in a row. */
  readonly isSideways: boolean;
}

const files = import.meta.glob<string>(
  [
    '../../../../../packages/core/src/{robot/robot,robot/abilities,robot/upgrades,robots/*/*}.ts',
    '!**/*.test.ts',
  ],
  { query: '?raw', import: 'default', eager: true },
);

/** A class's file less its imports or, if it shares a file, its own part of it. */
function sourceOf(name: string): string {
  const declares = (text: string): boolean => text.includes(` class ${name} `);
  const file = Object.values(files)
    .find(declares)!
    .replace(/^(\/\/.*\n)*import [^;]+;\n+/gm, '');
  const parts = file.split(/(?<=^})\n\n/m);
  const classCount = parts.filter((part) => /^export (abstract )?class /m.test(part)).length;
  return (classCount > 1 ? parts.find(declares)! : file).trim();
}

const FOR_2025 = { EquippedRobot, GenericRobot, Tactician };
const AREAS = { RobotUpgrade, MovingUpgrade, ShootingUpgrade, SeeingUpgrade };
const UPGRADES = { ...AREAS, ...BUILT_IN_UPGRADES };
const ALL = Object.entries({ Robot, ...ABILITIES, ...CLASSIC_TYPES, ...FOR_2025, ...UPGRADES });
const specs = new TypeSpecs();

/** Every class of the engine, as the running classes themselves tell it. */
const HIERARCHY: readonly ClassInfo[] = ALL.map(([name, type]) => ({
  name,
  parents: parentsOf(type).map((parent) => ALL.find(([, each]) => each === parent)![0]),
  spec: Object.hasOwn(BUILT_IN_TYPES, name) ? specs.named(name) : undefined,
  source: sourceOf(name),
}));

/** A class's name, and those of all its ancestors. */
export function lineageOf(name: string): string[] {
  return [name, ...HIERARCHY.find((info) => info.name === name)!.parents.flatMap(lineageOf)];
}

/** The first of the types is shown first. */
function familyOf(title: string, types: string[], isSideways = false): Family {
  const names = types.flatMap(lineageOf);
  const classes = HIERARCHY.filter(({ name }) => names.includes(name));
  return { title, classes, first: types[0]!, isSideways };
}

const classic = Object.keys(CLASSIC_TYPES);
/** The table has the assignment's own types first. */
const opponents = classic.splice(classic.indexOf('Hunter'));

export const FAMILIES: readonly Family[] = [
  familyOf('Classic', ['TerminatorRoboCop', ...classic]),
  familyOf('Opponents', opponents, true),
  familyOf('2025 robots', ['GenericRobot', 'Tactician']),
  familyOf('2025 upgrades', Object.keys(BUILT_IN_UPGRADES), true),
];
