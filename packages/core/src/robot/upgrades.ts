import { PLAIN_POWERS, type Area } from '../model/equipment.ts';

/** A concrete upgrade. As a type in a scenario, it is a `GenericRobot` that starts with it. */
export type UpgradeType = new () => RobotUpgrade;

/**
 * What a robot of the 2025 edition holds, one to an area. An upgrade extends the class of its area,
 * and sets the fields that it changes.
 */
export abstract class RobotUpgrade {
  abstract readonly area: Area;
}

export abstract class MovingUpgrade extends RobotUpgrade {
  readonly area = 'moving';
  /** Uses of `hide()`, up to 10. */
  readonly hides: number = PLAIN_POWERS.hides;
  /** Uses of `jump()`, up to 10. */
  readonly jumps: number = PLAIN_POWERS.jumps;
  /** The percentage of hits that the robot escapes, up to 50. */
  readonly dodge: number = PLAIN_POWERS.dodge;
}

export abstract class ShootingUpgrade extends RobotUpgrade {
  readonly area = 'shooting';
  /** If changed, these take the place of the shells that are left. Up to 100. */
  readonly shells: number = PLAIN_POWERS.shells;
  /** A city-block distance up to 10, or the eight neighbours. */
  readonly range: number | 'neighbours' = PLAIN_POWERS.range;
  /** The percentage of shots at an enemy that hit. */
  readonly accuracy: number = PLAIN_POWERS.accuracy;
  /** The shots that one shell gives, all at one cell. Up to 5. */
  readonly burst: number = PLAIN_POWERS.burst;
}

export abstract class SeeingUpgrade extends RobotUpgrade {
  readonly area = 'seeing';
  /** How many cells away a look may be centred, up to 10. */
  readonly reach: number = PLAIN_POWERS.reach;
  /** Uses of `scout()`, up to 10. */
  readonly scouts: number = PLAIN_POWERS.scouts;
  /** Uses of `track()`, up to 10. */
  readonly trackers: number = PLAIN_POWERS.trackers;
}

export const AREA_CLASSES = {
  moving: MovingUpgrade,
  shooting: ShootingUpgrade,
  seeing: SeeingUpgrade,
} as const;

export function isUpgradeType(value: unknown): value is UpgradeType {
  return typeof value === 'function' && value.prototype instanceof RobotUpgrade;
}
