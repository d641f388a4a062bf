import { TypeSpecs, type TypeSpec } from '../engine/type-spec.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { listed } from '../support/text.ts';
import { advantagesOver, describeAdvantage, stagesOf, type Stages } from './capabilities.ts';

/** Such as "Mine has more hides (3 against 0)"; empty if it has more of nothing. */
function clause(name: string, own: Stages, other: Stages): string {
  const advantages = advantagesOver(own, other);
  const first = listed(advantages.filter(({ stage }) => stage === 0).map(describeAdvantage));
  const later = listed(advantages.filter(({ stage }) => stage > 0).map(describeAdvantage));
  if (later === '') return first && `${name} has ${first}`;
  return first
    ? `${name} has ${first}, and after upgrades ${later}`
    : `after upgrades ${name} has ${later}`;
}

/** One sentence on which of two entrants has more of what. Null if they are equal, or not two. */
export function chassisNoteOn(
  entrants: readonly string[],
  types: StarterTypes,
  lookReach = Infinity,
): string | null {
  if (entrants.length !== 2) return null;
  const specs = new TypeSpecs(types);
  const stagesInPlay = (spec: TypeSpec): Stages =>
    stagesOf(spec).map((stage) => ({ ...stage, reach: Math.min(stage.reach, lookReach) }));
  const stages = entrants.map((name) => stagesInPlay(specs.named(name)));
  const clauses = entrants
    .map((name, side) => clause(name, stages[side]!, stages[1 - side]!))
    .filter(Boolean);
  return clauses.length === 0 ? null : `The chassis are unequal: ${clauses.join('; ')}.`;
}
