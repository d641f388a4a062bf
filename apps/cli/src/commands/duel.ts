import { Battle } from '@robotwar/core';
import { duelScenario } from '@robotwar/core/internal/contests';
import type { Command } from 'commander';
import { addOutputOptions, printBattle, type OutputOptions } from '../battle/print-battle.ts';
import { refuseOverwrites } from '../io/output-file.ts';
import { combineRobots } from '../loading/load-robots.ts';
import { drawSeed, examplesHelp, seedOption } from '../io/options.ts';
import { readArena } from '../tournament/arena.ts';
import { addDuelOptions, type DuelOptions } from '../tournament/duel-options.ts';
import { entrantNames } from '../tournament/entrant-names.ts';
import { disposeEntrants, prepareEntrants } from '../tournament/entrants.ts';

async function duel(
  first: string,
  second: string,
  options: DuelOptions & OutputOptions & { seed?: number },
): Promise<void> {
  const { seed = drawSeed(), lives, arena, log, replay } = options;
  const entrants = await prepareEntrants([first, second], options.sandbox);
  try {
    const { sources, locate } = combineRobots(entrants.flatMap(({ file }) => file?.robots ?? []));
    const inputs = [...sources.keys(), ...(arena === undefined ? [] : [arena])];
    refuseOverwrites(inputs, { '--log': log, '--replay': replay });
    const names = entrantNames(entrants);
    const battle = new Battle(duelScenario(names, readArena(arena, entrants)), {
      seed,
      lives,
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
    .argument('<second>', 'the other entrant')
    .addOption(seedOption());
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
