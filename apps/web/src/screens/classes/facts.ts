import { describeChassis, OFFERED, upgradePath } from '@robotwar/core/internal/engine';
import { AREAS, PLAIN_POWERS, POWER_LIMITS, type Powers } from '@robotwar/core/internal/model';
import { listed } from '@robotwar/core/internal/support';
import type { ClassInfo } from './hierarchy.ts';

/** Texts by their headings. */
type Facts = Record<string, string>;

function ownFacts({ name, spec }: ClassInfo): Facts {
  if (spec === undefined) {
    const area = AREAS.find((each) => name.toLowerCase() === `${each}upgrade`);
    const limits = Object.entries(POWER_LIMITS)
      .filter(([, limit]) => limit.area === area)
      .map(([power, { least, most }]) => `${power} (${least} to ${most})`);
    return { 'May change': limits.join(', ') };
  }
  const [upgrade] = spec.startsWith;
  if (upgrade) {
    const changes = Object.entries(upgrade.changes).map(
      ([power, value]) => `${power} from ${PLAIN_POWERS[power as keyof Powers]} to ${value}`,
    );
    const isOffered = OFFERED.some((each) => each.name === name);
    const comes = isOffered
      ? 'with a kill, or from the start'
      : 'from the start only; no kill offers it';
    return { Changes: listed(changes), Comes: comes };
  }
  const Abilities = describeChassis(spec);
  if (spec.thinks)
    return { Abilities, Upgrades: `one for a kill, in each of the areas ${listed(AREAS)}` };
  const [, ...next] = upgradePath(spec).map((each) => each.name);
  return { Abilities, 'Upgrades to': next.join(', then ') || 'nothing further' };
}

/** What there is to say of a class, among those of its diagram. */
export function factsOf(info: ClassInfo, classes: readonly ClassInfo[]): [string, string][] {
  const heirs = classes.flatMap(({ name, parents }) => (parents.includes(info.name) ? name : []));
  const relatives = { 'Inherits from': listed(info.parents), 'Inherited by': listed(heirs) };
  return Object.entries({ ...relatives, ...ownFacts(info) }).filter(([, text]) => text);
}
