import { Battle } from '@robotwar/core';
import { duelScenario, LARGEST_MELEE } from '@robotwar/core/internal/contests';
import { LIMITS } from '@robotwar/core/internal/model';
import type { Command } from 'commander';
import { addOutputOptions, printBattle, type OutputOptions } from '../battle/print-battle.ts';
import { UsageError } from '../io/errors.ts';
import { refuseOverwrites } from '../io/output-file.ts';
import { combineRobots } from '../loading/load-robots.ts';
import { drawSeed, examplesHelp, seedOption, wholeBetween } from '../io/options.ts';
import { readArena } from '../tournament/arena.ts';
import { addDuelOptions, type DuelOptions } from '../tournament/duel-options.ts';
import { entrantNames } from '../tournament/entrant-names.ts';
import { disposeEntrants, prepareEntrants } from '../tournament/entrants.ts';

async function duel(
  first: string,
  second: string,
  others: string[],
  options: DuelOptions & OutputOptions & { seed?: number; lookReach?: number },
): Promise<void> {
  const { seed = drawSeed(), lives, lookReach, arena, log, replay } = options;
  const words = [first, second, ...others];
  if (words.length > LARGEST_MELEE) {
    throw new UsageError(`a game takes up to ${LARGEST_MELEE} entrants, not ${words.length}`);
  }
  const entrants = await prepareEntrants(words, { sandbox: options.sandbox });
  try {
    const { sources, locate } = combineRobots(entrants.flatMap(({ file }) => file?.robots ?? []));
    const inputs = [...sources.keys(), ...(arena === undefined ? [] : [arena])];
    refuseOverwrites(inputs, { '--log': log, '--replay': replay });
    // Copies of a built-in type of the 2025 edition share its name, which results join with upgrades.
    const names = entrantNames(entrants).map((name, seat) => {
      const { file, stages, typeName } = entrants[seat]!;
      return !file && stages[0]!.thinks ? typeName : name;
    });
    const battle = new Battle(duelScenario(names, readArena(arena, entrants, words.length)), {
      seed,
      lives,
      lookReach,
      types: Object.fromEntries(entrants.map(({ type }, index) => [names[index]!, type])),
      locate,
    });
    await printBattle(battle, options);
  } finally {
    await disposeEntrants(entrants);
  }
}

export function addDuel(program: Command): void {
  const command = program
    .command('duel')
    .description('play one game of a tournament')
    .argument('<first>', "the entrant that acts first: a built-in type's name, a file or FILE:TYPE")
    .argument('<second>', 'the entrant that acts next')
    .argument('[others...]', 'more entrants, for a game of a melee')
    .addOption(seedOption())
    .option(
      '--look-reach <n>',
      'how many cells away a look may be centred, as a chassis limit sets it',
      wholeBetween(0, LIMITS.offset),
    );
  addOutputOptions(addDuelOptions(command))
    .addHelpText(
      'after',
      examplesHelp({
        'duel Mine.ts RoboCop --seed 7': 'see what your robot does, and says',
        'duel Mine.ts RoboCop --seed 7 --replay lost.jsonl':
          'save the game, then: watch lost.jsonl',
      }),
    )
    .action(duel);
}
