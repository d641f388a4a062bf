import { printable } from '@robotwar/core/internal/support';
import { Command } from 'commander';
import { version } from '../package.json';
import { examplesHelp } from './options.ts';

/** A command that is named loads alone, which shortens every start. */
const COMMANDS = {
  check: async () => (await import('./commands/check.ts')).addCheck,
  run: async () => (await import('./commands/run.ts')).addRun,
  watch: async () => (await import('./commands/watch.ts')).addWatch,
  odds: async () => (await import('./commands/odds.ts')).addOdds,
  new: async () => (await import('./commands/new.ts')).addNew,
  tournament: async () => (await import('./commands/tournament.ts')).addTournament,
  duel: async () => (await import('./commands/duel.ts')).addDuel,
  merge: async () => (await import('./commands/merge.ts')).addMerge,
  wumpus: async () => (await import('./wumpus/commands.ts')).addWumpus,
  web: async () => (await import('./commands/web.ts')).addWeb,
} satisfies Record<string, () => Promise<(program: Command) => void>>;

export async function createProgram(): Promise<Command> {
  const program = new Command('robotwar')
    .description('Robot War and Wumpus World: programmed agents on a grid.')
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .showHelpAfterError('Add --help to see the options and examples.')
    .addHelpText(
      'after',
      examplesHelp({
        '': 'the menu, or a demo battle without a terminal',
        'run battle.txt --seed 7': 'one battle, the same every time',
        'odds battle.txt': "each robot's chances",
      }),
    );
  // With no arguments at all, so that a mistyped command is still reported as one.
  if (process.argv.length <= 2) program.action((await import('./commands/welcome.ts')).welcome);

  const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
  for (const load of named ? [named[1]] : Object.values(COMMANDS)) (await load())(program);
  return program;
}
