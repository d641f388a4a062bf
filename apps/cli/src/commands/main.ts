import { printable } from '@robotwar/core/internal/support';
import { standardInput } from '@robotwar/programs/internal/system';
import { Command } from 'commander';
import { version } from '../../package.json';
import { reportFailure } from '../io/errors.ts';
import { define, type CommandDefinition } from './definition.ts';
import { refuseLostOptions } from './lost-options.ts';

/** A command that is named loads alone, which shortens every start. */
const COMMANDS: Record<string, () => Promise<CommandDefinition>> = {
  lesson: async () => (await import('./lesson.ts')).lesson,
  check: async () => (await import('./check.ts')).check,
  run: async () => (await import('./run.ts')).run,
  watch: async () => (await import('./run.ts')).watch,
  odds: async () => (await import('./odds.ts')).odds,
  new: async () => (await import('./new.ts')).create,
  tournament: async () => (await import('./tournament.ts')).tournament,
  duel: async () => (await import('./run.ts')).duel,
  referee: async () => (await import('./referee.ts')).referee,
  mark: async () => (await import('./mark.ts')).mark,
  contest: async () => (await import('./mark.ts')).contest,
  merge: async () => (await import('./merge.ts')).merge,
  wumpus: async () => (await import('./wumpus.ts')).wumpus,
  web: async () => (await import('./web.ts')).web,
};

async function createProgram(words: readonly string[]): Promise<Command> {
  const program = new Command('robotwar')
    .version(version, '-V, --version', 'Print the version number.')
    .helpOption('-h, --help', 'Show this help.')
    .helpCommand('help [command]', 'Show the help for a command.')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
    .configureOutput({
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .showHelpAfterError('Add --help to see the options and examples.');
  define(program, {
    description: 'Program a robot for Robot War or an agent for Wumpus World, and watch it play.',
    examples: {
      '': 'Open the menu. Without a terminal, print a demo battle.',
      lesson: 'Learn to write a robot or an agent.',
      'run battle.txt --seed 7': 'Play one battle, which is the same every time.',
      'odds battle.txt': "Show each robot's chance to win.",
    },
    // With no arguments at all, so that a mistyped command is still reported as one.
    action: words.length > 0 ? undefined : (await import('./run.ts')).menuOrDemo,
  });
  const names = Object.keys(COMMANDS);
  for (const name of names.includes(words[0]!) ? [words[0]!] : names)
    define(program.command(name), await COMMANDS[name]!());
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
