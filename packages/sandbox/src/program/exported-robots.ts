import type { RobotType, RobotTypes, UpgradeType } from '@robotwar/core';
import { hooksOf, isRobotType, TypeSpecs, upgradePath } from '@robotwar/core/internal/engine';
import type { Chassis } from '@robotwar/core/internal/engine';
import type { Hook } from '@robotwar/core/internal/model';
import { ancestryOf, isUpgradeType } from '@robotwar/core/internal/robot';
import { BUILT_IN_TYPES, robotApi, starterOf } from '@robotwar/core/internal/robots';
import { NoPlayerError } from '@robotwar/core/internal/support';
import { ancestorNames } from './ancestor-names.ts';
import type { Program } from './program.ts';

/** All that the engine needs to know of a type whose code runs elsewhere. */
export interface TypeDescription extends Chassis {
  readonly name: string;
  /** The names of its ancestors, nearest first. */
  readonly buildsOn: readonly string[];
  /** Another of the file's types, or else a built-in one. */
  readonly upgrade?: string;
  /** Not exported: it is reached only by an upgrade. */
  readonly hidden?: boolean;
}

const isBuiltIn = (type: unknown): boolean => Object.values(BUILT_IN_TYPES).includes(type as never);

function missingHook(type: RobotType, chassis: Chassis): Hook | undefined {
  const methods = type.prototype as Partial<Record<Hook, unknown>>;
  // A hook may also be a field that holds a function, which only an object would show.
  const isField = (hook: Hook): boolean =>
    ancestryOf(type).some((each) => new RegExp(`\\b${hook}\\s*=[^=]`).test(String(each)));
  return hooksOf(chassis).find((hook) => typeof methods[hook] !== 'function' && !isField(hook));
}

export function noRobotIn(program: Program): NoPlayerError {
  return new NoPlayerError(
    program[0]!.path,
    'it exports no robot: write "export" before a class that extends a robot type or an upgrade',
  );
}

/** Checks a file's robot classes, ties each to its upgrade, and describes the hidden ones too. */
export function exportedRobots(classes: ReadonlyMap<string, unknown>): {
  types: RobotTypes;
  described: ReadonlyMap<RobotType, TypeDescription>;
} {
  const own: [string, RobotType][] = [];
  for (const [name, value] of classes) {
    if (!isRobotType(value) && !isUpgradeType(value)) continue;
    const type = starterOf(value as RobotType | UpgradeType);
    if (isBuiltIn(type)) continue;
    if (type !== value) Object.defineProperty(value, 'name', { value: name });
    own.push([name, type]);
  }
  const specs = new TypeSpecs(Object.fromEntries(own));
  const isBase = (type: RobotType): boolean =>
    own.some(([, other]) => other !== type && ancestryOf(other).includes(type));
  const exported = own.filter(
    ([name, type]) => !(isBase(type) && missingHook(type, specs.named(name))),
  );

  const types: RobotTypes = Object.fromEntries(exported);
  const described = new Map<RobotType, TypeDescription>();
  for (const spec of exported.flatMap(([name]) => upgradePath(specs.named(name)))) {
    const { name, type, looks, steps, moves, weapon, thinks, startsWith, upgrade } = spec;
    if (isBuiltIn(type)) continue;
    const hook = missingHook(type, spec);
    if (hook !== undefined) throw new Error(`${name} has no ${hook}(), which its abilities need`);
    const hidden = types[name] !== type;
    const chassis = { looks, steps, moves, weapon, thinks, startsWith };
    const buildsOn = ancestorNames(type, robotApi);
    described.set(type, { name, buildsOn, ...chassis, upgrade: upgrade?.name, hidden });
    // A class in place of a name, since another file may export the same name.
    Object.defineProperties(type, { name: { value: name }, upgrade: { value: upgrade?.type } });
  }
  return { types, described };
}
