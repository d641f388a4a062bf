import { ancestryOf, type AnyClass } from '@robotwar/core/internal/robot';

/**
 * The names of a class's ancestors, nearest first. The library's classes are named as it exports
 * them, since a minifier renames them. A user's class with such a name is "own Seeker".
 */
export function ancestorNames(type: AnyClass, library: object): string[] {
  const exported = Object.entries(library);
  return ancestryOf(type)
    .filter((ancestor) => ancestor !== type)
    .map((ancestor) => {
      const name = String(ancestor.name);
      const ownName = Object.hasOwn(library, name) ? `own ${name}` : name;
      return exported.find(([, value]) => value === ancestor)?.[0] ?? ownName;
    });
}

/** The same list, as code that nobody has checked reports it. */
export function readNames(claimed: unknown): string[] {
  return Array.isArray(claimed) ? claimed.filter((name) => typeof name === 'string') : [];
}
