// The assignment's types, stated apart from our own classes so that the referee can check those.
import type { Area } from '../model/equipment.ts';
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
}

const [NEAR, THREE] = [new Range('neighbours'), new Range(3)];
const [TEN, ANYWHERE] = [new Range(10), new Range('anywhere')];
const STILL = { walks: false, steps: false, shots: 1, range: NEAR, upgrades: [] };
const WALKS = { ...STILL, walks: true };
const STEPS = { ...WALKS, steps: true };

const CLASSIC: Readonly<Record<string, Omit<TracedType, 'name'>>> = {
  RoboCop: { ...WALKS, shots: 3, range: TEN, next: 'TerminatorRoboCop' },
  Terminator: { ...STEPS, shots: 0, next: 'TerminatorRoboCop' },
  TerminatorRoboCop: { ...STEPS, shots: 3, range: TEN, next: 'UltimateRobot' },
  BlueThunder: { ...STILL, next: 'Madbot' },
  Madbot: { ...STILL, next: 'RoboTank' },
  RoboTank: { ...STILL, range: ANYWHERE, next: 'UltimateRobot' },
  UltimateRobot: { ...STEPS, shots: 3, range: ANYWHERE },
};

export const AREA_OF: ReadonlyMap<string, Area> = new Map([
  ['HideBot', 'moving'],
  ['JumpBot', 'moving'],
  ['LongShotBot', 'shooting'],
  ['SemiAutoBot', 'shooting'],
  ['ThirtyShotBot', 'shooting'],
  ['ScoutBot', 'seeing'],
  ['TrackBot', 'seeing'],
]);

/** The upgrade that each of these actions needs. */
export const NEEDS: Readonly<Partial<Record<string, string>>> = {
  hide: 'HideBot',
  jump: 'JumpBot',
  scout: 'ScoutBot',
  track: 'TrackBot',
};

const NAMES = new TypeNames([...Object.keys(CLASSIC), 'GenericRobot', ...AREA_OF.keys()]);

export function ownType(name: string): TracedType {
  return { ...STILL, name };
}

export function genericWith(upgrades: readonly string[]): TracedType {
  const name = upgrades.join('+') || 'GenericRobot';
  const shots = upgrades.includes('SemiAutoBot') ? 3 : 1;
  const range = upgrades.includes('LongShotBot') ? THREE : NEAR;
  return { ...WALKS, name, edition: 2025, shots, range, upgrades };
}

/** A type in any spelling that a scenario may use, or as C++'s `typeid` gives it: "7RoboCop". */
export function typeNamed(text: string): TracedType {
  const parts = text.replace(/^\d+|^class |\s/g, '').split('+');
  const names = parts.map((part) => NAMES.startOf([part], 1)?.name ?? '');
  const name = names[0]!;
  if (parts.length === 1 && CLASSIC[name]) return { ...CLASSIC[name], name, edition: 2024 };
  const upgrades = names.filter((each) => each !== 'GenericRobot');
  return upgrades.every((each) => AREA_OF.has(each)) ? genericWith(upgrades) : ownType(text);
}

/** The types that one upgrade can make of this one. */
export function successorsOf({ edition, next, upgrades }: TracedType): TracedType[] {
  if (edition !== 2025) return next === undefined ? [] : [typeNamed(next)];
  return [...AREA_OF]
    .filter(([, area]) => !upgrades.some((held) => AREA_OF.get(held) === area))
    .map(([upgrade]) => genericWith([...upgrades, upgrade]));
}
