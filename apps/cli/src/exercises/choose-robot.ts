import type { Entrant } from '../tournament/entrants.ts';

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

/** A file's robots that no other extends: whole robots before upgrades, the most derived, then the last. */
export function mostDerivedFirst(entrants: readonly Entrant[]): Entrant[] {
  const parents = parentsIn(entrants[0]!.file?.robots.sources.values() ?? []);
  const ancestors = new Map(entrants.map((each) => [each, ancestorsOf(each.typeName, parents)]));
  const isUpgrade = ({ typeName, stages }: Entrant): boolean =>
    stages[0]!.startsWith.some(({ name }) => name === typeName);
  const robots = entrants.filter((each) => !isUpgrade(each));
  const leaves = (robots.length > 0 ? robots : entrants).filter(
    ({ typeName }) => ![...ancestors.values()].some((names) => names.has(typeName)),
  );
  return (leaves.length > 0 ? leaves : entrants)
    .toReversed()
    .sort((a, b) => ancestors.get(b)!.size - ancestors.get(a)!.size);
}
