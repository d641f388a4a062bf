import type { Offset } from '../../model/offsets.ts';
import { MovingRobot, SeeingRobot, ShootingRobot, ThinkingRobot } from '../../robot/abilities.ts';
import { thinkingControlsOf as controlsOf } from '../../robot/controls.ts';
import { inherit } from '../../robot/inherit.ts';
import type { KnownEnemy, View } from '../../robot/view.ts';

/** The four abilities of the 2025 edition, and what its upgrades add to them. It has no strategy. */
export abstract class EquippedRobot extends inherit(
  ThinkingRobot,
  SeeingRobot,
  ShootingRobot,
  MovingRobot,
) {
  /** Each shot costs one. A robot that ends its turn with none destroys itself. */
  get shells(): number {
    return controlsOf(this).supplies.shells;
  }

  /** The names of its upgrades. It loses them with a life. */
  get heldUpgrades(): readonly string[] {
    return controlsOf(this).heldUpgrades;
  }

  /** The enemies that it saw in this turn or tracks, counted from where it stands now. */
  get knownEnemies(): readonly KnownEnemy[] {
    return controlsOf(this).knownEnemies;
  }

  /** The neighbouring cells that it saw in this turn, and that are free now. */
  get freeNeighbours(): readonly Offset[] {
    return controlsOf(this).freeNeighbours;
  }

  /** How often it can still do this: 0 without the upgrade. */
  usesLeft(action: 'hide' | 'jump' | 'scout' | 'track'): number {
    const { supplies } = controlsOf(this);
    if (action === 'hide') return supplies.hides;
    if (action === 'jump') return supplies.jumps;
    if (action === 'scout') return supplies.scouts;
    if (action === 'track') return supplies.trackers;
    throw new TypeError("usesLeft() takes 'hide', 'jump', 'scout' or 'track'");
  }

  /** In place of a move: it cannot be hit until its next turn, though it is still seen. */
  hide(): void {
    controlsOf(this).use({ do: 'hide' });
  }

  /** In place of a move: goes to any cell of the field. If that is taken, it stays. */
  jump(dx: number, dy: number): void {
    controlsOf(this).use({ do: 'jump', dx, dy });
  }

  /** In place of a look: a look around itself, whose `enemies` are all those on the field. */
  scout(): View {
    controlsOf(this).use({ do: 'scout' });
    return this.view;
  }

  /** Plants a tracker on an enemy that it saw in this turn. Once a turn. */
  track(dx: number, dy: number): void {
    controlsOf(this).use({ do: 'track', dx, dy });
  }
}
