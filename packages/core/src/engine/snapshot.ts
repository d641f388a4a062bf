import type { Loadout } from '../model/equipment.ts';
import type { Point } from '../model/offsets.ts';
import type { Engine } from './engine.ts';
import { isOnField } from './sightings.ts';

export interface RobotSnapshot {
  readonly name: string;
  /** As it is now, after its upgrades. */
  readonly type: string;
  /** Null while it waits to re-enter, and once it is out. */
  readonly position: Point | null;
  readonly lives: number;
  readonly kills: number;
  readonly upgrades: number;
  readonly isHidden: boolean;
  /** Null unless it plays by the 2025 edition. */
  readonly loadout: Loadout | null;
}

/** A battle between two turns. It is a copy, which later turns do not change. */
export interface BattleSnapshot {
  /** The step of the last turn played; 0 before the first. */
  readonly step: number;
  /** In the scenario's order. */
  readonly robots: readonly RobotSnapshot[];
  /** The indexes of the robots that wait to re-enter, the next one first. */
  readonly queue: readonly number[];
}

export function snapshotOf({ step, combatants, queue }: Engine): BattleSnapshot {
  const robots = combatants.map((combatant) => {
    const { name, type, x, y, lives, kills, upgrades, isHidden, carried } = combatant;
    const position = isOnField(combatant) ? { x, y } : null;
    return { name, type, position, lives, kills, upgrades, isHidden, loadout: null, ...carried };
  });
  return { step, robots, queue: queue.toArray() };
}
