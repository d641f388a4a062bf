export type AnyClass = abstract new () => object;

/** The parents of each class that `inherit` made. Any other class has one, its prototype. */
export const PARENTS = new WeakMap<AnyClass, readonly AnyClass[]>();

/** A class and all its ancestors, nearest first. A shared ancestor comes after all its heirs. */
export function ancestryOf(type: AnyClass): AnyClass[] {
  const parents = PARENTS.get(type);
  if (parents === undefined) {
    const parent: unknown = Object.getPrototypeOf(type);
    return parent === Function.prototype ? [type] : [type, ...ancestryOf(parent as AnyClass)];
  }
  const ancestors = parents.flatMap(ancestryOf);
  return ancestors.filter((ancestor, index) => ancestors.lastIndexOf(ancestor) === index);
}

/** The classes that `type` names after `extends`, or in its call of `inherit`. */
export function parentsOf(type: AnyClass): readonly AnyClass[] {
  const parent: unknown = Object.getPrototypeOf(type);
  if (parent === Function.prototype) return [];
  return PARENTS.get(parent as AnyClass) ?? [parent as AnyClass];
}
