import type { LeftOut, Scenario } from '@robotwar/core';
import type { TournamentPlan } from '@robotwar/core/internal/contests';

export interface TournamentSetup extends TournamentPlan {
  readonly seed: number;
  readonly lives: number;
  readonly team?: number;
  /** Absent unless a chassis limit sets it. */
  readonly lookReach?: number;
  readonly arena: Scenario;
  /** Null for the default arena. */
  readonly arenaFile: string | null;
  readonly sandbox: boolean;
  readonly entrants: readonly {
    readonly name: string;
    readonly argument: string;
    /** In words. */
    readonly chassis: string;
    /** The fingerprint of its files. */
    readonly code: string;
  }[];
  readonly leftOut: readonly LeftOut[];
}

export interface MeleeSetup extends TournamentSetup {
  /** The robots in each game. */
  readonly size: number;
}
