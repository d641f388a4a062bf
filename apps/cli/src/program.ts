import { printable } from '@robotwar/core/internal';
import { Command } from 'commander';
import { version } from '../package.json';
import { addCheck } from './commands/check.ts';
import { addDuel } from './commands/duel.ts';
import { addMerge } from './commands/merge.ts';
import { addNew } from './commands/new.ts';
import { addOdds } from './commands/odds.ts';
import { addRun } from './commands/run.ts';
import { addTournament } from './commands/tournament.ts';
import { addWatch } from './commands/watch.ts';
import { addWeb } from './commands/web.ts';
import { welcome } from './commands/welcome.ts';
import { examplesHelp } from './options.ts';
import { addWumpus } from './wumpus/commands.ts';

export function createProgram(): Command {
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
  if (process.argv.length <= 2) program.action(welcome);

  addCheck(program);
  addRun(program);
  addWatch(program);
  addOdds(program);
  addNew(program);
  addTournament(program);
  addDuel(program);
  addMerge(program);
  addWumpus(program);
  addWeb(program);
  return program;
}
