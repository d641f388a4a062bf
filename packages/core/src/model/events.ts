import type { Mark } from '../support/drawing.ts';
import type { Loadout } from './equipment.ts';
import type { Point } from './offsets.ts';
import type { Scenario } from './scenario.ts';

/** `last-team` is for a team that is left with several robots. */
export type EndReason = 'last-robot' | 'last-team' | 'time-up';

/** Why a shot did nothing, in a battle with walls or teams. */
export type Obstacle = 'wall' | 'teammate';

export type MissCause = 'aim' | 'hidden' | 'dodge';

/**
 * All that leaves the engine. `robot`, `victim`, `target` and `winner` are indexes into the
 * scenario's robots; `x` and `y` are cells of the field, not offsets. Only a robot of the 2025
 * edition has a `loadout`.
 */
export type BattleEvent =
  | { readonly type: 'step'; readonly step: number }
  | {
      readonly type: 'enter';
      readonly robot: number;
      readonly x: number;
      readonly y: number;
      readonly loadout?: Loadout;
      /** Only in a trace, where a robot may re-enter as another type. */
      readonly as?: string;
    }
  | {
      readonly type: 'look';
      readonly robot: number;
      readonly x: number;
      readonly y: number;
      readonly enemies: readonly Point[];
    }
  | { readonly type: 'move'; readonly robot: number; readonly x: number; readonly y: number }
  | {
      readonly type: 'fire';
      readonly robot: number;
      readonly x: number;
      readonly y: number;
      readonly hit: boolean;
      readonly blockedBy?: Obstacle;
    }
  | {
      /** Follows the shot that hit, and precedes the move of a robot that steps. */
      readonly type: 'kill';
      readonly robot: number;
      readonly victim: number;
      readonly x: number;
      readonly y: number;
      readonly by: 'shot' | 'step';
      /** The lives that the victim has left. */
      readonly lives: number;
    }
  | {
      readonly type: 'upgrade';
      readonly robot: number;
      readonly to: string;
      readonly loadout?: Loadout;
    }
  | { readonly type: 'say'; readonly robot: number; readonly text: string }
  | { readonly type: 'send'; readonly robot: number; readonly data: readonly number[] }
  | { readonly type: 'draw'; readonly robot: number; readonly marks: readonly Mark[] }
  | {
      readonly type: 'fault';
      readonly robot: number;
      readonly message: string;
      /** Only in a trace: the rule that its simulator has broken, and where. */
      readonly finding?: { readonly rule: string; readonly line: number };
    }
  | {
      readonly type: 'end';
      readonly steps: number;
      readonly reason: EndReason;
      readonly winner: number | null;
      /** Only in a battle with teams. */
      readonly winningTeam?: string | null;
    }
  | {
      /** Follows a shot at a robot that did not hit, or stands for a step onto a hidden one. */
      readonly type: 'miss';
      readonly robot: number;
      readonly target: number;
      readonly x: number;
      readonly y: number;
      readonly by: 'shot' | 'step';
      readonly cause: MissCause;
    }
  | { readonly type: 'hide'; readonly robot: number }
  | { readonly type: 'unhide'; readonly robot: number }
  | {
      readonly type: 'jump';
      readonly robot: number;
      readonly x: number;
      readonly y: number;
      /** False if the cell was taken, and the robot stayed. */
      readonly landed: boolean;
    }
  | { readonly type: 'scout'; readonly robot: number; readonly enemies: readonly Point[] }
  | {
      readonly type: 'track';
      readonly robot: number;
      readonly target: number;
      readonly x: number;
      readonly y: number;
    }
  | {
      readonly type: 'self-destruct';
      readonly robot: number;
      readonly x: number;
      readonly y: number;
      readonly lives: number;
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
