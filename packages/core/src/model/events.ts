import type { Mark } from '../support/drawing.ts';
import type { Loadout } from './equipment.ts';
import type { Point } from './offsets.ts';
import type { Scenario } from './scenario.ts';

/** `last-team` is for a team that is left with several robots. */
export type EndReason = 'last-robot' | 'last-team' | 'time-up';

/** Why a shot did nothing, in a battle with walls or teams. */
export type Obstacle = 'wall' | 'teammate';

export type MissCause = 'aim' | 'hidden' | 'dodge';

/** Something that a robot did. */
type Deed<Type, Details = unknown> = Readonly<{ type: Type; robot: number } & Details>;

/** The same, at a cell. */
type DeedAt<Type, Details = unknown> = Deed<Type, Point & Details>;

/**
 * All that leaves the engine. `robot`, `victim`, `target` and `winner` are indexes into the
 * scenario's robots; `x` and `y` are cells of the field, not offsets. Only a robot of the 2025
 * edition has a `loadout`. `lives` is what the destroyed robot has left.
 */
export type BattleEvent =
  | { readonly type: 'step'; readonly step: number }
  // Only in a trace may a robot re-enter `as` another type.
  | DeedAt<'enter', { loadout?: Loadout; as?: string }>
  | DeedAt<'look', { enemies: readonly Point[] }>
  | DeedAt<'move'>
  | DeedAt<'fire', { hit: boolean; blockedBy?: Obstacle }>
  // Follows the shot that hit, and precedes the move of a robot that steps.
  | DeedAt<'kill', { victim: number; by: 'shot' | 'step'; lives: number }>
  | Deed<'upgrade', { to: string; loadout?: Loadout }>
  | Deed<'say', { text: string }>
  | Deed<'send', { data: readonly number[] }>
  | Deed<'draw', { marks: readonly Mark[] }>
  // Only a trace has a `finding`: the rule that its simulator has broken, and where.
  | Deed<'fault', { message: string; finding?: Readonly<{ rule: string; line: number }> }>
  // Follows a shot at a robot that did not hit, or stands for a step onto a hidden one.
  | DeedAt<'miss', { target: number; by: 'shot' | 'step'; cause: MissCause }>
  | Deed<'hide'>
  | Deed<'unhide'>
  // If the cell was taken, the robot has not landed, and stays.
  | DeedAt<'jump', { landed: boolean }>
  | Deed<'scout', { enemies: readonly Point[] }>
  | DeedAt<'track', { target: number }>
  | DeedAt<'self-destruct', { lives: number }>
  | {
      readonly type: 'end';
      readonly steps: number;
      readonly reason: EndReason;
      readonly winner: number | null;
      /** Only in a battle with teams. */
      readonly winningTeam?: string | null;
    };

/** What a view needs besides the events. */
export interface BattleHeader {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly rules: {
    readonly lives: number;
    /** Present if any robot plays by that edition. */
    readonly edition?: 2025;
    readonly lookReach?: number;
  };
  /** The first edition's types in this battle that have no upgrade. */
  readonly finalTypes: readonly string[];
  /** Another simulator has played this battle, so the seed means nothing. */
  readonly isTrace?: true;
}
