import { ancestryOf, PARENTS } from './ancestry.ts';
import { constructorFor, type Construct } from './construct.ts';
import type { Robot } from './robot.ts';

type Parent = abstract new () => Robot;

type AllOf<Parents extends readonly Parent[]> = Parents extends readonly [
  infer First extends Parent,
  ...infer Rest extends readonly Parent[],
]
  ? InstanceType<First> & AllOf<Rest>
  : unknown;

const NOT_INHERITED: readonly PropertyKey[] = ['constructor', 'prototype', 'upgrade'];

function copyMissingMembers(from: object, to: object): void {
  for (const key of Reflect.ownKeys(from)) {
    if (NOT_INHERITED.includes(key) || Object.hasOwn(to, key)) continue;
    Object.defineProperty(to, key, Object.getOwnPropertyDescriptor(from, key)!);
  }
}

/**
 * Multiple inheritance: `class Sniper extends inherit(SeeingRobot, ShootingRobot)`.
 * The class gets every parent's methods and fields, and is an `instanceof` each.
 * Where two parents define one method or field, the earlier parent's is used, and an heir's is
 * preferred to a shared ancestor's. That ancestor is built once.
 */
export function inherit<Parents extends readonly [Parent, ...Parent[]]>(
  ...parents: Parents
): abstract new () => AllOf<Parents> {
  let construct: Construct | undefined;

  abstract class Combined extends parents[0] {
    constructor() {
      if (construct === undefined) construct = constructorFor(Combined, parents[0]);
      if (construct !== null) return construct(new.target) as Combined;
      super();
    }
  }

  PARENTS.set(Combined, parents);
  for (const ancestor of ancestryOf(Combined)) {
    copyMissingMembers(ancestor.prototype as object, Combined.prototype);
    copyMissingMembers(ancestor, Combined);
  }
  return Combined as unknown as abstract new () => AllOf<Parents>;
}
