import { Battle, type Scenario } from '@robotwar/core';
import { duelScenario, LARGEST_MELEE } from '@robotwar/core/internal/contests';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { UsageError } from '../io/errors.ts';
import { commandLine } from '../io/options.ts';
import { combineRobots } from '../loading/load-robots.ts';
import type { LoadedRobots } from '../loading/loaded.ts';
import { readArena } from './arena.ts';
import type { DuelOptions } from './duel-options.ts';
import { entrantNames } from './entrant-names.ts';
import { prepareEntrants } from './entrants.ts';

export interface GameOptions extends DuelOptions {
  readonly lookReach?: number;
}

/** The words of the command that plays a game. */
export function duelWords(
  entrants: readonly string[],
  seed: number,
  options: GameOptions,
): (string | number)[] {
  const { arena, lives = DEFAULT_LIVES, lookReach, sandbox } = options;
  return [
    ...['duel', ...entrants, '--seed', seed],
    ...(arena === undefined ? [] : ['--arena', arena]),
    ...(lives === DEFAULT_LIVES ? [] : ['--lives', lives]),
    ...(lookReach === undefined ? [] : ['--look-reach', lookReach]),
    ...(sandbox ? [] : ['--no-sandbox']),
  ];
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
  const { lives, lookReach, arena, sandbox } = options;
  if (words.length > LARGEST_MELEE) {
    throw new UsageError(`a game takes up to ${LARGEST_MELEE} entrants, not ${words.length}`);
  }
  const entrants = await prepareEntrants(words, { sandbox });
  const robots = combineRobots(entrants.flatMap(({ file }) => file?.robots ?? []));
  try {
    // Copies of a built-in type of the 2025 edition share its name, which results join with upgrades.
    const names = entrantNames(entrants).map((name, seat) => {
      const { file, stages, typeName } = entrants[seat]!;
      return !file && stages[0]!.thinks ? typeName : name;
    });
    const scenario = duelScenario(names, readArena(arena, entrants, words.length));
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
