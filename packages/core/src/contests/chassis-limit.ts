// Who may enter a contest: no type that is stronger than a limit, at the start or after upgrades.
import { describeChassis } from '../engine/chassis.ts';
import { upgradePath, type TypeSpec } from '../engine/type-spec.ts';
import { OFFERED } from '../engine/upgrade-spec.ts';
import { PLAIN_POWERS } from '../model/equipment.ts';
import { counted, listed } from '../support/text.ts';
import { advantagesOver, capabilitiesFrom, earnableBy, stagesOf } from './capabilities.ts';
import type { Advantage, Capabilities, Stages } from './capabilities.ts';

export interface ChassisLimit {
  /** The type or file that sets it. */
  readonly name: string;
  readonly stages: Stages;
  /** For the engine to enforce, since a robot of the first edition declares no reach. */
  readonly lookReach: number | undefined;
}

export interface LeftOut {
  readonly entrant: string;
  readonly reason: string;
}

const UNLIMITED = capabilitiesFrom(() => Infinity);
const GIVEN_BY_KILLS = new Set(OFFERED.flatMap(({ changes }) => Object.keys(changes)));

/**
 * The chassis of `base`, or no limit at all, with some capabilities set otherwise at every stage.
 * What a kill offers to a base of the 2025 edition stays allowed, as it is part of the rules.
 */
export function chassisLimit(
  name: string,
  base: TypeSpec | undefined,
  settings: Partial<Capabilities> = {},
): ChassisLimit {
  const stages = (base ? stagesOf(base) : [UNLIMITED]).map((stage, upgrades) => {
    const earnable = base?.thinks && upgrades > 0 ? earnableBy(base) : undefined;
    return capabilitiesFrom((capability) => {
      const least = earnable && GIVEN_BY_KILLS.has(capability) ? earnable[capability] : 0;
      return Math.max(least, settings[capability] ?? stage[capability]);
    });
  });
  const reach = Math.max(...stages.map((stage) => stage.reach));
  return { name, stages, lookReach: reach === Infinity ? undefined : reach };
}

/** Only an upgrade declares a reach. Any other robot is held to the limit's in play. */
function isDeclared({ capability, own }: Advantage): boolean {
  return capability !== 'reach' || (own > PLAIN_POWERS.reach && own < Infinity);
}

/** Why a type is stronger than the limit, now or after as many upgrades, if it is. */
export function whyTooStrong(spec: TypeSpec, limit: ChassisLimit): string | undefined {
  const stages = stagesOf(spec);
  const excess = advantagesOver(stages, limit.stages).filter(
    (advantage) => advantage.stage < stages.length && isDeclared(advantage),
  );
  if (excess.length === 0) return undefined;
  const { stage } = excess[0]!;
  const when = stage === 0 ? '' : `after ${counted(stage, 'upgrade')} `;
  const chassis = describeChassis(upgradePath(spec)[stage] ?? spec);
  const more = listed(excess.filter((each) => each.stage === stage).map(({ text }) => text));
  return `${when}its chassis (${chassis}) is stronger than ${limit.name} allows: it has ${more}`;
}
