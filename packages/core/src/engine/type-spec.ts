import { allowanceOf } from './turn-budget.ts';
import type { UpgradeType } from '../robot/upgrades.ts';
import { BUILT_IN_TYPES, classToBuild, starterOf, typeNames } from '../robots/built-in-types.ts';
import { chassisOf, type Chassis } from './chassis.ts';
import { Range } from '../model/weapon.ts';
import type { ShootingRobot } from '../robot/abilities.ts';
import { ancestryOf, type AnyClass } from '../robot/ancestry.ts';
import { Robot, type RobotType, type StarterTypes, type Upgrade } from '../robot/robot.ts';
import { routineFor, type Routine } from './hooks.ts';
import { checkClass } from './class-checks.ts';
import { nearestWord } from '../support/text.ts';

/** A type as the engine reads it, once, so that its code cannot change its limits later. */
export interface TypeSpec extends Chassis {
  readonly name: string;
  readonly type: RobotType;
  /** The class of its objects. */
  readonly built: RobotType;
  /** What it may do in a turn. */
  readonly allowance: number;
  readonly routine: Routine;
  readonly range: Range;
  /** What `shotsOf` gives. */
  readonly volley: number;
  upgrade: TypeSpec | undefined;
  /** Set once an object of the type has passed the check of its fields. */
  hasSoundFields: boolean;
}

export function isRobotType(value: unknown): value is RobotType {
  return typeof value === 'function' && value.prototype instanceof Robot;
}

/** Whether the class that gives a type its `onFire` declares `leavesAddedShots`. */
function leavesAddedShots(type: AnyClass): boolean {
  const author = ancestryOf(type).find((each) => Object.hasOwn(each.prototype as object, 'onFire'));
  return Object.getOwnPropertyDescriptor(author ?? {}, 'leavesAddedShots')?.value === true;
}

/** A class that calls `super.onFire()` and then fires the shots that it added must find them left. */
function volleyOf(type: RobotType, shots: number): number {
  const parent = ancestryOf(type).find(leavesAddedShots) as typeof ShootingRobot | undefined;
  return Math.min(shots, parent?.weapon?.shots ?? shots);
}

function specOf(type: RobotType, name: string, nameOf: (upgrade: UpgradeType) => string): TypeSpec {
  if (!isRobotType(type)) throw new TypeError(`${name} is not a class that extends Robot`);
  const chassis = chassisOf(type, name, nameOf);
  checkClass(type, name, chassis);
  const { weapon, thinks } = chassis;
  return {
    name,
    type,
    built: thinks ? classToBuild(type) : type,
    allowance: allowanceOf(chassis),
    routine: routineFor(chassis),
    range: new Range(weapon?.range ?? 0),
    volley: volleyOf(type, weapon?.shots ?? 0),
    upgrade: undefined,
    hasSoundFields: false,
    // Spread first, it would give each spec a shape of its own in V8, and slow `odds` by an eighth.
    ...chassis,
  };
}

/** The specs of the built-in types and a user's own, each linked to its upgrade. */
export class TypeSpecs {
  readonly #types: StarterTypes;
  readonly #known = new Map<RobotType, TypeSpec>();

  constructor(types: StarterTypes = {}) {
    if (Array.isArray(types)) throw new TypeError('types is an object of classes, like { Sniper }');
    this.#types = types;
  }

  named(name: string): TypeSpec {
    return this.of(this.#find(name, this.#types, 'there is no robot type'), name);
  }

  of(type: RobotType, name: string = this.#nameOf(type)): TypeSpec {
    const known = this.#known.get(type);
    if (known !== undefined) return known.name === name ? known : { ...known, name };
    const spec = specOf(type, name, (upgrade) => this.#nameOf(upgrade));
    this.#known.set(type, spec);
    const { upgrade } = type as { upgrade?: Upgrade | null };
    if (!Object.hasOwn(type, 'upgrade') || !upgrade) return spec;
    if (typeof upgrade === 'string') {
      // A built-in type keeps its built-in upgrade, whatever users call their own types.
      const types = Object.values(BUILT_IN_TYPES).includes(type) ? {} : this.#types;
      const next = this.#find(upgrade, types, `${name} upgrades to the unknown type`);
      spec.upgrade = this.of(next, upgrade);
    } else if (isRobotType(upgrade)) spec.upgrade = this.of(upgrade);
    else throw new TypeError(`${name}.upgrade must be a robot class or the name of one`);
    if (!spec.upgrade.thinks) return spec;
    throw new TypeError(
      `${name} cannot upgrade to ${spec.upgrade.name}, which is of another edition`,
    );
  }

  #find(name: string, types: StarterTypes, complaint: string): RobotType {
    if (Object.hasOwn(types, name)) return starterOf(types[name]!);
    if (Object.hasOwn(BUILT_IN_TYPES, name)) return BUILT_IN_TYPES[name]!;
    const nearest = nearestWord(name, typeNames(types));
    throw new TypeError(`${complaint} "${name}"${nearest ? `; did you mean ${nearest}?` : ''}`);
  }

  #nameOf(type: RobotType | UpgradeType): string {
    const named = [...Object.entries(this.#types), ...Object.entries(BUILT_IN_TYPES)];
    return named.find(([, candidate]) => candidate === type)?.[0] ?? type.name;
  }
}

/** A spec and all that it becomes, in order, each once. */
export function upgradePath(first: TypeSpec): TypeSpec[] {
  const path = new Set([first]);
  for (const { upgrade } of path) if (upgrade) path.add(upgrade);
  return [...path];
}
