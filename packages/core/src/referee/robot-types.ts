import { TypeSpecs } from '../engine/type-spec.ts';
import { OFFERED } from '../engine/upgrade-spec.ts';
import { PLAIN_POWERS, type Powers } from '../model/equipment.ts';
import { Range } from '../model/weapon.ts';
import { TypeNames } from '../scenario/type-names.ts';

export type Edition = 2024 | 2025;

export interface TracedType {
  readonly name: string;
  /** None for a type that the simulator's author added. */
  readonly edition?: Edition;
  /** Whether it looks and moves. */
  readonly walks: boolean;
  readonly steps: boolean;
  readonly shots: number;
  readonly range: Range;
  /** What it becomes, in the 2024 edition. */
  readonly next?: string;
  /** What it holds, in the 2025 edition. */
  readonly upgrades: readonly string[];
  readonly powers: Powers;
}

const SPECS = new TypeSpecs();
export const STARTERS = ['Madbot', 'RoboTank', 'Terminator', 'BlueThunder', 'RoboCop'];
export const UPGRADES = new Map(OFFERED.map((upgrade) => [upgrade.name, upgrade]));

/** The upgrade that each of these actions needs. */
export const NEEDS: Readonly<Partial<Record<string, string>>> = {
  hide: 'HideBot',
  jump: 'JumpBot',
  scout: 'ScoutBot',
  track: 'TrackBot',
};

export function genericWith(upgrades: readonly string[]): TracedType {
  const name = upgrades.join('+') || 'GenericRobot';
  const powers = { ...PLAIN_POWERS };
  for (const upgrade of upgrades) Object.assign(powers, UPGRADES.get(upgrade)!.changes);
  const [shots, range] = [powers.burst, new Range(powers.range)];
  return { name, edition: 2025, walks: true, steps: false, shots, range, upgrades, powers };
}

export const ownType = (name: string): TracedType => ({
  ...genericWith([]),
  name,
  edition: undefined,
});

function classic(name: string): TracedType {
  const { looks: walks, steps, weapon, range, upgrade } = SPECS.named(name);
  const shots = weapon?.shots ?? 0;
  return { ...ownType(name), edition: 2024, walks, steps, shots, range, next: upgrade?.name };
}

const CLASSIC_NAMES = [...STARTERS, 'TerminatorRoboCop', 'UltimateRobot'];
const CLASSIC = new Map(CLASSIC_NAMES.map((name) => [name, classic(name)]));
const NAMES = new TypeNames([...CLASSIC_NAMES, 'GenericRobot', ...UPGRADES.keys()]);

/** A type in any spelling that a scenario may use, or as C++'s `typeid` gives it: "7RoboCop". */
export function typeNamed(text: string): TracedType {
  const parts = text.replace(/^\d+|^class |\s/g, '').split('+');
  const names = parts.map((part) => NAMES.startOf([part], 1)?.name ?? '');
  if (names.length === 1 && CLASSIC.has(names[0]!)) return CLASSIC.get(names[0]!)!;
  const upgrades = names.filter((each) => each !== 'GenericRobot');
  return upgrades.every((each) => UPGRADES.has(each)) ? genericWith(upgrades) : ownType(text);
}

/** The types that one upgrade can make of this one. */
export function successorsOf({ edition, next, upgrades }: TracedType): TracedType[] {
  if (edition !== 2025) return next === undefined ? [] : [CLASSIC.get(next)!];
  const taken = upgrades.map((held) => UPGRADES.get(held)!.area);
  const open = OFFERED.filter(({ area }) => !taken.includes(area));
  return open.map(({ name }) => genericWith([...upgrades, name]));
}
