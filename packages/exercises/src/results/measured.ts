// What measuring a file gives, for either game, as plain data that reports can show.
import type { Point, Wall } from '@robotwar/core';
import type { Action, World } from '@robotwar/wumpus';
import type { FaultGroup } from '../games/game-log.ts';
import type { Measurement, Result } from '../games/measurement.ts';
import type { Player } from '../players/choose-player.ts';

export interface FieldPicture {
  readonly kind: 'field';
  readonly width: number;
  readonly height: number;
  readonly walls?: readonly Wall[];
  /** The measured robot's, then its opponent's. */
  readonly sides: readonly {
    readonly name: string;
    /** The cells that it went through: a list for each life or jump. */
    readonly trails: readonly (readonly Point[])[];
    readonly deaths: readonly (Point & { readonly step: number })[];
  }[];
}

export interface CavePicture {
  readonly kind: 'cave';
  readonly world: World;
  readonly trail: readonly Point[];
  readonly hasDied: boolean;
}

/** The words of a robotwar command. */
export type CommandWords = readonly (string | number)[];

export interface ShownGame {
  readonly caption: string;
  readonly picture: FieldPicture | CavePicture;
  /** In a duel, the measured robot's place in the replay. Shards of the first release lack it. */
  readonly seat?: number;
  /** In a cave, what the agent did, and what stopped it. Those shards lack this too. */
  readonly moves?: { readonly actions: readonly Action[]; readonly fault: string | null };
  /** The file that replays it, and how. */
  readonly file: string;
  readonly command: CommandWords;
}

export interface ShownFault extends Readonly<Omit<FaultGroup<never>, 'game' | 'at'>> {
  /** Such as "step 12 against Hunter". */
  readonly first: string;
  readonly command: CommandWords;
}

export interface Measured
  extends
    Result,
    Omit<Measurement<never>, 'faultGroups' | 'worst'>,
    Omit<Player, 'code' | 'refusal'> {
  readonly against: readonly { readonly name: string; readonly score: number }[];
  readonly opponentFaults: number;
  readonly faultGroups: readonly ShownFault[];
  readonly worst: readonly ShownGame[];
  /** The names and texts of the files that those commands read. */
  readonly files: Readonly<Record<string, string>>;
}
