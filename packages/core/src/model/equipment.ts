// What a robot of the 2025 edition carries, and what an upgrade may change about it.
import { Range } from './weapon.ts';

/** A robot holds at most one upgrade of each area. */
export const AREAS = ['moving', 'shooting', 'seeing'] as const;

export type Area = (typeof AREAS)[number];

export const PLAIN_POWERS = {
  hides: 0,
  jumps: 0,
  /** The percentage of hits that it escapes. */
  dodge: 0,
  shells: 10,
  range: 'neighbours' as number | 'neighbours',
  /** The percentage of shots at an enemy that hit. */
  accuracy: 70,
  /** The shots that one shell gives. */
  burst: 1,
  /** How many cells away a look may be centred. */
  reach: 1,
  scouts: 0,
  trackers: 0,
};

export type Powers = typeof PLAIN_POWERS;

/** The area whose upgrades may change each power, and how far. */
export const POWER_LIMITS: Record<keyof Powers, { area: Area; least: number; most: number }> = {
  hides: { area: 'moving', least: 0, most: 10 },
  jumps: { area: 'moving', least: 0, most: 10 },
  dodge: { area: 'moving', least: 0, most: 50 },
  shells: { area: 'shooting', least: 1, most: 100 },
  range: { area: 'shooting', least: 1, most: 10 },
  accuracy: { area: 'shooting', least: 1, most: 100 },
  burst: { area: 'shooting', least: 1, most: 5 },
  reach: { area: 'seeing', least: 0, most: 10 },
  scouts: { area: 'seeing', least: 0, most: 10 },
  trackers: { area: 'seeing', least: 0, most: 10 },
};

/** An upgrade as plain data. */
export interface UpgradeSpec {
  readonly name: string;
  readonly area: Area;
  /** The powers that differ from the plain ones. */
  readonly changes: Readonly<Partial<Powers>>;
}

/** What a robot of the 2025 edition holds, and has left. */
export interface Loadout {
  /** As results give it, such as `HideBot+ScoutBot`. */
  readonly type: string;
  readonly upgrades: readonly string[];
  readonly shells: number;
  readonly hides: number;
  readonly jumps: number;
  readonly scouts: number;
  readonly trackers: number;
}

/** The count that each action uses up. */
export const SPENT_BY = {
  fire: 'shells',
  hide: 'hides',
  jump: 'jumps',
  scout: 'scouts',
  track: 'trackers',
} as const;

const PLAIN_RANGE = new Range(PLAIN_POWERS.range);

/** A robot gets new equipment with each life. */
export class Equipment {
  /** The counts among them go down with use. */
  readonly powers: Powers = { ...PLAIN_POWERS };
  range = PLAIN_RANGE;
  /** Bit `i` is set if it holds an upgrade of `AREAS[i]`. */
  takenAreas = 0;
  private readonly held: UpgradeSpec[] = [];

  /** In the order of the areas. */
  get upgrades(): string[] {
    return AREAS.flatMap((area) => this.held.find((upgrade) => upgrade.area === area)?.name ?? []);
  }

  fit(upgrade: UpgradeSpec): void {
    this.held.push(upgrade);
    this.takenAreas |= 1 << AREAS.indexOf(upgrade.area);
    Object.assign(this.powers, upgrade.changes);
    if (upgrade.changes.range !== undefined) this.range = new Range(upgrade.changes.range);
  }
}
