import { Battle } from '@robotwar/core';
import { duelScenario, LARGEST_MELEE } from '@robotwar/core/internal/contests';
import { BUILT_IN_TYPES, yieldsName } from '@robotwar/core/internal/robots';
import { UsageError } from '@robotwar/core/internal/support';
import { duelWords } from '@robotwar/exercises/internal/results';
import { readArena } from '@robotwar/marking/internal/settings';
import { combineRobots, prepareEntrants, type Entrant } from '@robotwar/programs/internal/loading';
import { commandLine } from '@robotwar/programs/internal/system';
import type { BattleSource } from '../battle/battle-source.ts';
import { fileOptions } from '../io/notes.ts';

/** What `tournament` and `duel` share, so that a duel can repeat any game of a tournament. */
export type GameOptions = Parameters<typeof duelWords>[2] & { readonly sandbox: boolean };

/** Distinct names: the class's, with the file added where that is not enough. */
export function entrantNames(entrants: readonly Entrant[]): string[] {
  const labels = entrants.map(({ typeName, file }) => {
    const isShared =
      (Object.hasOwn(BUILT_IN_TYPES, typeName) && !yieldsName(typeName)) ||
      entrants.some((other) => other.typeName === typeName && other.file?.path !== file?.path);
    return file && isShared ? `${typeName} (${file.path})` : typeName;
  });
  return labels.map((label, index) => {
    const copy = labels.slice(0, index).filter((other) => other === label).length;
    return copy === 0 ? label : `${label} #${copy + 1}`;
  });
}

/** Loads the entrants of one game of a tournament. */
export async function openDuel(
  words: readonly string[],
  options: GameOptions,
): Promise<BattleSource> {
  const { lives, lookReach, arena, team, sandbox } = options;
  if (words.length > LARGEST_MELEE) {
    throw new UsageError(`a game takes up to ${LARGEST_MELEE} entrants, not ${words.length}`);
  }
  const entrants = await prepareEntrants(words, fileOptions(sandbox), team);
  const robots = combineRobots(entrants.flatMap(({ file }) => file?.robots ?? []));
  try {
    // Copies of a built-in type of the 2025 edition share its name, which results join with upgrades.
    const names = entrantNames(entrants).map((name, seat) => {
      const { file, stages, typeName } = entrants[seat]!;
      return !file && stages[0]!.thinks ? typeName : name;
    });
    const scenario = duelScenario(names, readArena(arena, entrants, words.length, team), team);
    const types = Object.fromEntries(entrants.map(({ type }, index) => [names[index]!, type]));
    const inputs = [...robots.sources.keys(), arena].filter((path) => path !== undefined);
    // The first of the user's own robots is selected, so that its marks show.
    const own = scenario.robots.findIndex(({ type }) => !Object.hasOwn(BUILT_IN_TYPES, type));
    const selected = Math.max(0, own);
    const settings = { lives, lookReach, types, locate: robots.locate };
    const battle = (seed: number): Battle => new Battle(scenario, { ...settings, seed });
    const command = (_: string, seed: number) =>
      commandLine([...duelWords(words, seed, options), '--watch']);
    const name = words.join(' against ');
    return { path: 'duel', name, inputs, scenario, robots, selected, battle, command };
  } catch (error) {
    await robots.dispose();
    throw error;
  }
}
