import type { Point } from './offsets.ts';
import type { Scenario } from './scenario.ts';

export type EndReason = 'last-robot' | 'time-up';

/**
 * All that leaves the engine. `robot`, `victim` and `winner` are indexes into the scenario's
 * robots; `x` and `y` are cells of the field, not offsets.
 */
export type BattleEvent =
  | { readonly type: 'step'; readonly step: number }
  | { readonly type: 'enter'; readonly robot: number; readonly x: number; readonly y: number }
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
  | { readonly type: 'upgrade'; readonly robot: number; readonly to: string }
  | { readonly type: 'say'; readonly robot: number; readonly text: string }
  | { readonly type: 'fault'; readonly robot: number; readonly message: string }
  | {
      readonly type: 'end';
      readonly steps: number;
      readonly reason: EndReason;
      readonly winner: number | null;
    };

/** What a view needs besides the events. */
export interface BattleHeader {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly rules: { readonly lives: number };
  /** The types of this battle that have no upgrade. */
  readonly finalTypes: readonly string[];
}
