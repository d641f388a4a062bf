import type { Weapon } from '../model/weapon.ts';
import { controls } from './controls.ts';
import { Robot } from './robot.ts';
import type { UpgradeType } from './upgrades.ts';
import type { View } from './view.ts';

export abstract class SeeingRobot extends Robot {
  /** The first part of a turn. */
  abstract onLook(): void;

  /** Shows the 3 x 3 cells centred `dx`, `dy` from the robot. Once a turn. */
  look(dx: number, dy: number): View {
    return controls.look(dx, dy);
  }

  /** What this turn's look showed; empty before it. */
  get view(): View {
    return controls.view;
  }
}

export abstract class SteppingRobot extends Robot {
  /** The second part of a turn. If the robot steps, that is its move and `onMove` is skipped. */
  abstract onStep(): void;

  /** Moves to a neighbouring cell, and destroys the enemy on it if there is one. */
  stepOn(dx: number, dy: number): void {
    controls.stepOn(dx, dy);
  }
}

export abstract class MovingRobot extends Robot {
  /** The third part of a turn. */
  abstract onMove(): void;

  /** Moves to a free one of the eight neighbouring cells. Once a turn. */
  move(dx: number, dy: number): void {
    controls.move(dx, dy);
  }
}

export abstract class ShootingRobot extends Robot {
  /** The limits that the engine holds this type to. */
  static readonly weapon: Weapon = Object.freeze({ shots: 1, range: 'neighbours' });

  /**
   * Set it beside an `onFire` that fires `shotsOf(this)` times. An heir that overrides that method
   * then keeps for itself the shots that it adds to the weapon. It is not inherited.
   */
  declare static readonly leavesAddedShots?: boolean;

  /** The last part of a turn. */
  abstract onFire(): void;

  /** Shoots at whatever is on the cell `dx`, `dy` from the robot. A shot off the field is wasted. */
  fire(dx: number, dy: number): void {
    controls.fire(dx, dy);
  }
}

/** A robot that thinks plays by the 2025 edition: in any order, with short sight and few shells. */
export abstract class ThinkingRobot extends Robot {
  /** The upgrades of its first life, at most one to an area. */
  static readonly startsWith: readonly UpgradeType[] = [];

  /** The whole turn. */
  abstract onThink(): void;

  /** After a turn with a kill: one of the upgrades of the areas in which it has none. */
  chooseUpgrade(offered: readonly string[]): string {
    return this.random.pick(offered);
  }
}

export const ABILITIES = {
  SeeingRobot,
  SteppingRobot,
  MovingRobot,
  ShootingRobot,
  ThinkingRobot,
} as const;
