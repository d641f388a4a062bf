import { ABILITIES } from './abilities.ts';
import { assembly, ancestryOf, PARENTS, type AnyClass } from './ancestry.ts';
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
 * Where two parents define one method, the earlier parent's is used.
 */
export function inherit<Parents extends readonly [Parent, ...Parent[]]>(
  ...parents: Parents
): abstract new () => AllOf<Parents> {
  const [first, ...others] = parents;
  // The abilities have no fields, so their constructors have nothing to add.
  const stateless: readonly AnyClass[] = Object.values(ABILITIES);
  const withFields = others.filter((parent) => !stateless.includes(parent));

  abstract class Combined extends first {
    constructor() {
      super();
      for (const parent of withFields) {
        assembly.robot = this;
        try {
          Reflect.construct(parent, [], new.target);
        } finally {
          assembly.robot = undefined;
        }
      }
    }
  }

  PARENTS.set(Combined, parents);
  for (const ancestor of ancestryOf(Combined)) {
    copyMissingMembers(ancestor.prototype as object, Combined.prototype);
    copyMissingMembers(ancestor, Combined);
  }
  return Combined as unknown as abstract new () => AllOf<Parents>;
}
