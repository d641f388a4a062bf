import { Battle, type Scenario } from '@robotwar/core';
import { duelScenario, LARGEST_MELEE } from '@robotwar/core/internal/contests';
import { UsageError } from '@robotwar/core/internal/support';
import { duelWords } from '@robotwar/exercises/internal/results';
import { readArena } from '@robotwar/marking/internal/settings';
import {
  combineRobots,
  prepareEntrants,
  type LoadedRobots,
} from '@robotwar/programs/internal/loading';
import { commandLine } from '@robotwar/programs/internal/system';
import { printingNotes } from '../io/notes.ts';
import type { DuelFlags } from './duel-options.ts';
import { entrantNames } from './entrant-names.ts';

export interface GameOptions extends DuelFlags {
  readonly lookReach?: number;
}

export interface Duel {
  readonly name: string;
  readonly scenario: Scenario;
  /** The caller disposes of these. */
  readonly robots: LoadedRobots;
  newBattle(seed: number): Battle;
  watchCommand(seed: number): string;
}

/** Loads the entrants of one game of a tournament. */
export async function openDuel(words: readonly string[], options: GameOptions): Promise<Duel> {
  const { lives, lookReach, arena, team, sandbox } = options;
  if (words.length > LARGEST_MELEE) {
    throw new UsageError(`a game takes up to ${LARGEST_MELEE} entrants, not ${words.length}`);
  }
  const entrants = await prepareEntrants(words, { ...printingNotes(), sandbox }, team);
  const robots = combineRobots(entrants.flatMap(({ file }) => file?.robots ?? []));
  try {
    // Copies of a built-in type of the 2025 edition share its name, which results join with upgrades.
    const names = entrantNames(entrants).map((name, seat) => {
      const { file, stages, typeName } = entrants[seat]!;
      return !file && stages[0]!.thinks ? typeName : name;
    });
    const scenario = duelScenario(names, readArena(arena, entrants, words.length, team), team);
    const types = Object.fromEntries(entrants.map(({ type }, index) => [names[index]!, type]));
    return {
      ...{ name: words.join(' against '), scenario, robots },
      newBattle: (seed) =>
        new Battle(scenario, { seed, lives, lookReach, types, locate: robots.locate }),
      watchCommand: (seed) => commandLine([...duelWords(words, seed, options), '--watch']),
    };
  } catch (error) {
    await robots.dispose();
    throw error;
  }
}
