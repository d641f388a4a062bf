// What the reports of duels and of melees share.
import type { Comparison, LeftOut } from '@robotwar/core';
import type { GameRef, GamesTally } from '@robotwar/core/internal/contests';
import { duelWords } from '@robotwar/exercises/internal/results';
import { builtInName, fileChoice } from '@robotwar/programs/internal/loading';
import { commandLine } from '@robotwar/programs/internal/system';
import type { TournamentSetup } from './tournament-setup.ts';

export interface EntrantDetails {
  readonly faults: number;
  /** The command for a game in which it faulted. */
  readonly faultyGame: string | null;
  readonly chassis: string;
  /** Of its file. Null for a built-in type. */
  readonly path: string | null;
}

export interface ContestReport {
  readonly seed: number;
  readonly standings: readonly (EntrantDetails & { readonly name: string })[];
  /** The games that ended with one robot left. */
  readonly decided: number;
  readonly comparison: Comparison | null;
  readonly lostGame: { loser: string; winner: string; command: string } | null;
  readonly leftOut: readonly LeftOut[];
  /** How far away a look could be centred, if a chassis limit set that. */
  readonly lookReach: number | null;
}

/** The command that plays one game again. */
export function duelCommand(setup: TournamentSetup, { seats, seed }: GameRef): string {
  const words = seats.map((entrant) => setup.entrants[entrant]!.argument);
  return commandLine(duelWords(words, seed, { ...setup, arena: setup.arenaFile ?? undefined }));
}

export function entrantIndex({ entrants }: TournamentSetup, name: string): number {
  return entrants.findIndex((entrant) => entrant.name === name);
}

export function detailsOf(setup: TournamentSetup, tally: GamesTally, name: string): EntrantDetails {
  const entrant = entrantIndex(setup, name);
  const { argument, chassis } = setup.entrants[entrant]!;
  const game = tally.firstFaults[entrant];
  return {
    faults: tally.faults[entrant]!,
    faultyGame: game ? duelCommand(setup, game) : null,
    chassis,
    path: builtInName(argument) ? null : fileChoice(argument).path,
  };
}
