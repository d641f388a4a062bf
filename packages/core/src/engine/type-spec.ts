import { allowanceOf } from './turn-budget.ts';
import { BUILT_IN_TYPES, typeNames } from '../robots/built-in-types.ts';
import { chassisOf, type Chassis } from './chassis.ts';
import { LIMITS } from '../model/limits.ts';
import { Robot, type RobotType, type RobotTypes, type Upgrade } from '../robot/robot.ts';
import { routineFor, type Routine } from './hooks.ts';
import { checkClass } from './class-checks.ts';
import { nearestWord } from '../support/text.ts';

/** A type as the engine reads it, once, so that its code cannot change its limits later. */
export interface TypeSpec extends Chassis {
  readonly name: string;
  readonly type: RobotType;
  /** What it may do in a turn. */
  readonly allowance: number;
  readonly routine: Routine;
  /** The longest city-block distance of a shot, and 1 if it must also be at a neighbour. */
  readonly distance: number;
  readonly span: number;
  upgrade: TypeSpec | undefined;
  /** Set once an object of the type has passed the check of its fields. */
  hasSoundFields: boolean;
}

const NO_SPAN = 2 ** 30 - 1;

export function isRobotType(value: unknown): value is RobotType {
  return typeof value === 'function' && value.prototype instanceof Robot;
}

function draft(type: RobotType, name: string): TypeSpec {
  if (!isRobotType(type)) throw new TypeError(`${name} is not a class that extends Robot`);
  const chassis = chassisOf(type, name);
  checkClass(type, name, chassis);
  const { looks, moves, steps, weapon } = chassis;
  const allowance = allowanceOf(chassis);
  const range = weapon?.range ?? 0;
  const distance = range === 'neighbours' ? 2 : range === 'anywhere' ? LIMITS.offset : range;
  const span = range === 'neighbours' ? 1 : NO_SPAN;
  return {
    name,
    type,
    looks,
    moves,
    steps,
    weapon,
    allowance,
    routine: routineFor(chassis),
    distance,
    span,
    upgrade: undefined,
    hasSoundFields: false,
  };
}

/** The specs of the built-in types and a user's own, each linked to its upgrade. */
export class TypeSpecs {
  readonly #types: RobotTypes;
  readonly #drafted = new Map<RobotType, TypeSpec>();

  constructor(types: RobotTypes = {}) {
    if (Array.isArray(types)) throw new TypeError('types is an object of classes, like { Sniper }');
    this.#types = types;
  }

  named(name: string): TypeSpec {
    return this.of(this.#find(name, this.#types, 'there is no robot type'), name);
  }

  of(type: RobotType, name: string = this.#nameOf(type)): TypeSpec {
    const known = this.#drafted.get(type);
    if (known !== undefined) return known.name === name ? known : { ...known, name };
    const spec = draft(type, name);
    this.#drafted.set(type, spec);
    const { upgrade } = type as { upgrade?: Upgrade | null };
    if (!Object.hasOwn(type, 'upgrade') || !upgrade) return spec;
    if (typeof upgrade === 'string') {
      // A built-in type keeps its built-in upgrade, whatever users call their own types.
      const types = Object.values(BUILT_IN_TYPES).includes(type) ? {} : this.#types;
      const next = this.#find(upgrade, types, `${name} upgrades to the unknown type`);
      spec.upgrade = this.of(next, upgrade);
    } else if (isRobotType(upgrade)) spec.upgrade = this.of(upgrade);
    else throw new TypeError(`${name}.upgrade must be a robot class or the name of one`);
    return spec;
  }

  #find(name: string, types: RobotTypes, complaint: string): RobotType {
    if (Object.hasOwn(types, name)) return types[name]!;
    if (Object.hasOwn(BUILT_IN_TYPES, name)) return BUILT_IN_TYPES[name]!;
    const nearest = nearestWord(name, typeNames(types));
    throw new TypeError(`${complaint} "${name}"${nearest ? `; did you mean ${nearest}?` : ''}`);
  }

  #nameOf(type: RobotType): string {
    const named = [...Object.entries(this.#types), ...Object.entries(BUILT_IN_TYPES)];
    return named.find(([, candidate]) => candidate === type)?.[0] ?? type.name;
  }
}

/** A spec and all that it becomes, in order, each once. */
export function upgradePath(first: TypeSpec): TypeSpec[] {
  const path = new Set<TypeSpec>();
  for (let next: TypeSpec | undefined = first; next && !path.has(next); next = next.upgrade) {
    path.add(next);
  }
  return [...path];
}
