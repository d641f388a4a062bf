import type { Scenario } from '@robotwar/core';
import type { LeftOut } from './admission.ts';

export interface TournamentSetup {
  readonly seed: number;
  readonly lives: number;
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
