import { LIMITS } from '@robotwar/core/internal/model';
import { refuseOverwrites } from '@robotwar/programs/internal/system';
import { Option, type Command } from 'commander';
import { addOutputOptions, printBattle, type OutputOptions } from '../battle/print-battle.ts';
import { drawSeed, examplesHelp, seedOption, wholeBetween } from '../io/options.ts';
import { addDuelOptions } from '../tournament/duel-options.ts';
import { openDuel, type GameOptions } from '../tournament/open-duel.ts';
import { findKeyboard, loadScreens } from '../tui/launch.ts';

async function duel(
  first: string,
  second: string,
  others: string[],
  options: GameOptions & OutputOptions & { seed?: number; watch?: boolean },
): Promise<void> {
  const { seed = drawSeed(), arena, log, replay } = options;
  const game = await openDuel([first, second, ...others], options);
  const keyboard = options.watch ? findKeyboard(arena === '-') : undefined;
  if (keyboard) return (await loadScreens()).showDuel(keyboard, game, options.seed);
  try {
    const inputs = [...game.robots.sources.keys(), ...(arena === undefined ? [] : [arena])];
    refuseOverwrites(inputs, { '--log': log, '--replay': replay });
    await printBattle(game.newBattle(seed), options);
  } finally {
    await game.robots.dispose();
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
    .addOption(
      new Option('--watch', 'show it like a video; without a terminal, print it').conflicts([
        'log',
        'replay',
        'json',
      ]),
    )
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
        'duel Mine.ts RoboCop --seed 7 --watch': 'the same, with pause, rewind and its marks',
      }),
    )
    .action(duel);
}
