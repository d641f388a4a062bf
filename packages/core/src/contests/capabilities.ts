// The chassis of both editions on one scale, so that any two can be compared.
import type { Chassis } from '../engine/chassis.ts';
import { TypeSpecs, upgradePath, type TypeSpec } from '../engine/type-spec.ts';
import { OFFERED } from '../engine/upgrade-spec.ts';
import { PLAIN_POWERS, type Powers, type UpgradeSpec } from '../model/equipment.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { listed } from '../support/text.ts';

export type Capability = 'looks' | 'moves' | 'steps' | 'shots' | keyof Powers;

/** More is stronger. An ability is 0 or 1, and what has no limit is infinite. */
export type Capabilities = Readonly<Record<Capability, number>>;

/** What a type starts with, then what it has after each upgrade. The last stage lasts. */
export type Stages = readonly Capabilities[];

/** A capability of which one side has more, from this many upgrades on. */
export interface Advantage {
  readonly capability: Capability;
  readonly stage: number;
  readonly own: number;
  /** Such as "more shots a turn (100 against 3)". */
  readonly text: string;
}

/** As a range, the neighbours cover more than a distance of 1 and less than one of 2. */
export const NEIGHBOURS_RANGE = 1.5;

const MORE_OF: Readonly<Record<Capability, string>> = {
  looks: 'the ability to look',
  moves: 'the ability to move',
  steps: 'the ability to step on enemies',
  shots: 'more shots a turn',
  range: 'a longer range',
  shells: 'more shells',
  accuracy: 'a better aim',
  burst: 'more shots from a shell',
  reach: 'a look that reaches further',
  scouts: 'more scouts',
  trackers: 'more trackers',
  hides: 'more hides',
  jumps: 'more jumps',
  dodge: 'a better dodge',
};

export const CAPABILITIES = Object.keys(MORE_OF) as readonly Capability[];
export const ABILITY_CAPABILITIES: readonly Capability[] = ['looks', 'moves', 'steps'];
export const PERCENTAGES: readonly Capability[] = ['accuracy', 'dodge'];
const OF_WEAPON: readonly Capability[] = ['range', 'shells', 'accuracy', 'burst'];
const RANGES = { neighbours: NEIGHBOURS_RANGE, anywhere: Infinity };
const FIRST_EDITION: Powers = { ...PLAIN_POWERS, shells: Infinity, accuracy: 100, reach: Infinity };

function capabilitiesOf(chassis: Chassis, upgrades: readonly UpgradeSpec[]): Capabilities {
  const { looks, moves, steps, weapon, thinks } = chassis;
  const powers = thinks
    ? upgrades.reduce((held, { changes }) => ({ ...held, ...changes }), PLAIN_POWERS)
    : { ...FIRST_EDITION, range: weapon?.range ?? ('neighbours' as const) };
  return {
    ...powers,
    range: typeof powers.range === 'string' ? RANGES[powers.range] : powers.range,
    looks: Number(looks),
    moves: Number(moves),
    steps: Number(steps),
    shots: weapon?.shots ?? 0,
  };
}

export function capabilitiesFrom(valueOf: (capability: Capability) => number): Capabilities {
  return Object.fromEntries(CAPABILITIES.map((each) => [each, valueOf(each)])) as Capabilities;
}

/** The most of each capability. */
function bestOf(all: readonly Capabilities[]): Capabilities {
  return capabilitiesFrom((capability) => Math.max(...all.map((each) => each[capability])));
}

/** The most that kills can give a robot of the 2025 edition. A lost life opens every area again. */
export function earnableBy(chassis: Chassis): Capabilities {
  return bestOf(OFFERED.map((upgrade) => capabilitiesOf(chassis, [upgrade])));
}

export function stagesOf(spec: TypeSpec): Stages {
  if (!spec.thinks) return upgradePath(spec).map((each) => capabilitiesOf(each, []));
  const start = capabilitiesOf(spec, spec.startsWith);
  return [start, bestOf([start, earnableBy(spec)])];
}

function hasMore(own: Capabilities, other: Capabilities, capability: Capability): boolean {
  if (OF_WEAPON.includes(capability) && !(own.shots && other.shots)) return false;
  if (capability === 'reach' && !(own.looks && other.looks)) return false;
  // Stepping onto an empty cell is a move.
  if (capability === 'moves' && other.steps) return false;
  return own[capability] > other[capability];
}

/** Where one side has more than the other after as many upgrades: each capability once, earliest first. */
export function advantagesOver(own: Stages, other: Stages): Advantage[] {
  const found = new Map<Capability, Advantage>();
  for (let stage = 0; stage < Math.max(own.length, other.length); stage++) {
    const [ours, theirs] = [own[stage] ?? own.at(-1)!, other[stage] ?? other.at(-1)!];
    for (const capability of CAPABILITIES) {
      if (found.has(capability) || !hasMore(ours, theirs, capability)) continue;
      const figures = [ours, theirs].map((side) => amount(capability, side[capability]));
      const detail = ABILITY_CAPABILITIES.includes(capability)
        ? ''
        : ` (${figures.join(' against ')})`;
      const text = MORE_OF[capability] + detail;
      found.set(capability, { capability, stage, own: ours[capability], text });
    }
  }
  return [...found.values()];
}

function amount(capability: Capability, value: number): string {
  if (value === Infinity) return 'unlimited';
  if (capability === 'range' && value === NEIGHBOURS_RANGE) return 'neighbours';
  return PERCENTAGES.includes(capability) ? `${value} %` : String(value);
}

/** One sentence on which of two entrants has more of what. Null if they are equal, or not two. */
export function chassisNoteOn(
  entrants: readonly string[],
  types: StarterTypes,
  lookReach = Infinity,
): string | null {
  if (entrants.length !== 2) return null;
  const specs = new TypeSpecs(types);
  const inPlay = (stage: Capabilities) => ({ ...stage, reach: Math.min(stage.reach, lookReach) });
  const stages = entrants.map((name) => stagesOf(specs.named(name)).map(inPlay));
  const clauses = entrants.flatMap((name, side) => {
    const all = advantagesOver(stages[side]!, stages[1 - side]!);
    const first = listed(all.flatMap(({ stage, text }) => (stage === 0 ? text : [])));
    const later = listed(all.flatMap(({ stage, text }) => (stage > 0 ? text : [])));
    if (first) return `${name} has ${first}${later && `, and after upgrades ${later}`}`;
    return later ? `after upgrades ${name} has ${later}` : [];
  });
  return clauses.length === 0 ? null : `The chassis are unequal: ${clauses.join('; ')}.`;
}
