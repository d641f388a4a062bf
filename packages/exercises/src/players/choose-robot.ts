import type { RobotTypes } from '@robotwar/core';
import { TypeSpecs, upgradePath } from '@robotwar/core/internal/engine';

const HERITAGE = /\b(?:class|struct)\s+([\p{L}\p{N}_$]+)\s*(\([^)]{0,300}\)|[^{};]{0,300}(?=\{))/gu;

/** For each class, the words after its name, among which are its parents. This suits every language. */
function parentsIn(texts: Iterable<string>): Map<string, string[]> {
  const declarations = [...texts].flatMap((text) => [...text.matchAll(HERITAGE)]);
  return new Map(
    declarations.map(([, name, rest]) => [name!, rest!.match(/[\p{L}\p{N}_$]+/gu) ?? []]),
  );
}

function ancestorsOf(name: string, parents: ReadonlyMap<string, string[]>): Set<string> {
  const family = new Set([name]);
  for (const member of family)
    for (const parent of parents.get(member) ?? []) if (parents.has(parent)) family.add(parent);
  family.delete(name);
  return family;
}

/**
 * The robots of a file that no other extends or upgrades to: the most derived first, then the last.
 * Upgrades count only if there is nothing else. Descent is read from the texts, since a class that
 * runs elsewhere shows none.
 */
export function mostDerivedFirst(types: RobotTypes, texts: Iterable<string>): string[] {
  const specs = new TypeSpecs(types);
  const parents = parentsIn(texts);
  const without = (names: string[], isOut: (name: string) => boolean): string[] =>
    names.every(isOut) ? names : names.filter((name) => !isOut(name));
  const all = Object.keys(types);
  const laterStages = all.flatMap((name) => upgradePath(specs.named(name)).slice(1));
  const starts = without(all, (name) => laterStages.includes(specs.named(name)));
  const robots = without(starts, (name) =>
    specs.named(name).startsWith.some((held) => held.name === name),
  );
  const ancestors = new Map(robots.map((name) => [name, ancestorsOf(name, parents)]));
  const leaves = without(robots, (name) =>
    [...ancestors.values()].some((names) => names.has(name)),
  );
  return leaves.toReversed().sort((a, b) => ancestors.get(b)!.size - ancestors.get(a)!.size);
}
