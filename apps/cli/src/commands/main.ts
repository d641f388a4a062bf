import { printable } from '@robotwar/core/internal/support';
import { standardInput } from '@robotwar/programs/internal/system';
import { Command } from 'commander';
import { version } from '../../package.json';
import { reportFailure } from '../io/errors.ts';
import { examplesHelp } from '../io/options.ts';
import { refuseLostOptions } from './lost-options.ts';

/** A command that is named loads alone, which shortens every start. */
const COMMANDS = {
  lesson: async () => (await import('./lesson.ts')).addLesson,
  check: async () => (await import('./check.ts')).addCheck,
  run: async () => (await import('./run.ts')).addRun,
  watch: async () => (await import('./watch.ts')).addWatch,
  odds: async () => (await import('./odds.ts')).addOdds,
  new: async () => (await import('./new.ts')).addNew,
  tournament: async () => (await import('./tournament.ts')).addTournament,
  duel: async () => (await import('./duel.ts')).addDuel,
  referee: async () => (await import('./referee.ts')).addReferee,
  mark: async () => (await import('./mark.ts')).addMark,
  merge: async () => (await import('./merge.ts')).addMerge,
  wumpus: async () => (await import('./wumpus.ts')).addWumpus,
  web: async () => (await import('./web.ts')).addWeb,
} satisfies Record<string, () => Promise<(program: Command) => void>>;

async function createProgram(words: readonly string[]): Promise<Command> {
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
        lesson: 'learn to write a robot or an agent',
        'run battle.txt --seed 7': 'one battle, the same every time',
        'odds battle.txt': "each robot's chances",
      }),
    );
  // With no arguments at all, so that a mistyped command is still reported as one.
  if (words.length === 0) program.action((await import('./default-command.ts')).defaultCommand);

  const named = Object.entries(COMMANDS).find(([name]) => name === words[0]);
  for (const load of named ? [named[1]] : Object.values(COMMANDS)) (await load())(program);
  refuseLostOptions(program);
  return program;
}

/** Runs one command line and returns its exit status. `-` reads the file descriptor `stdin`. */
export async function main(words: readonly string[], stdin = 0): Promise<number> {
  standardInput.descriptor = stdin;
  try {
    await (await createProgram(words)).parseAsync(words, { from: 'user' });
    return 0;
  } catch (failure) {
    const status = reportFailure(failure);
    if (status !== 0 && words.some((word) => word.startsWith('--gradescope'))) {
      await import('../marking/gradescope-failure.ts')
        .then(({ writeGradescopeFailure }) => writeGradescopeFailure(words, failure as Error))
        .catch((next: unknown) => String(next) === String(failure) || reportFailure(next));
    }
    return status;
  }
}
