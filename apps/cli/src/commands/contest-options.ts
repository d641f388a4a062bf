import { EXERCISE_LIMITS, type ExerciseGame } from '@robotwar/exercises/internal/format';
import type { Command } from 'commander';
import { collect, examplesHelp, wholeBetween } from '../io/options.ts';
import type { ContestOptions } from '../marking/contest-command.ts';

const AS_IN_MARK = new Set([
  ...['exercise', 'entry', 'given', 'forbid', 'allow-programs', 'budget', 'seed', 'jobs', 'json'],
  ...['chassis', 'arena', 'lives', 'team', 'rules', 'size', 'worlds', 'worlds-from', 'tries'],
]);

/** Adds `contest` or `wumpus contest`, with the options that it shares with that game's `mark`. */
export function addContestLike(mark: Command, parent: Command, game: ExerciseGame): void {
  const [players, name] = game === 'robots' ? ['robots', 'contest'] : ['agents', 'wumpus contest'];
  const command = parent
    .command('contest')
    .description(`rank a class's ${players}, and make a site whose games can be watched`)
    .argument('<submissions>', 'the archive or folder as it was downloaded')
    .requiredOption('--out <dir>', 'the folder for the league; DIR/public is for the class')
    .option('--names', `show the students' names on the site, and not those of their ${players}`);
  if (game === 'robots') {
    command
      .option(
        '--rounds <n>',
        'pairs of games in each match (default: 10)',
        wholeBetween(1, EXERCISE_LIMITS.rounds),
      )
      .option(
        '--against <type>',
        'a landmark in the table (repeatable; default: by edition)',
        collect,
      );
  }
  for (const option of mark.options) if (AS_IN_MARK.has(option.name())) command.addOption(option);
  const examples = {
    [`${name} week1.zip --out league`]: 'then open league/public/index.html',
    [`${name} week2.zip --out league`]: 'plays only what has changed',
  };
  command
    .addHelpText('after', examplesHelp(examples))
    .action(async (source: string, options: ContestOptions) =>
      (await import('../marking/contest-command.ts')).contestCommand(game, source, options),
    );
}
