import {
  EXERCISE_LIMITS,
  OUT_OF_RANGE,
  parseOutOf,
  type ExerciseGame,
} from '@robotwar/exercises/internal/format';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { addBatchOptions } from '../batch/batch-options.ts';
import { collect, wholeBetween } from '../io/options.ts';
import type { MarkCommandOptions } from '../marking/mark-command.ts';

function outOf(text: string): number {
  const points = parseOutOf(text);
  if (points === undefined) throw new InvalidArgumentError(`Give ${OUT_OF_RANGE}.`);
  return points;
}

/** Adds what `mark` and `wumpus mark` share, their action included. */
export function addMarking(command: Command, game: ExerciseGame): Command {
  command
    .argument('<submissions>', 'the archive or folder as it was downloaded')
    .option(
      '--exercise <file>',
      'take the settings from an exercise or a lesson; options override them',
    )
    .option('--zero <baseline>', 'a built-in, a file or a score that stands for the mark 0')
    .option('--full <baseline>', 'the same for the mark 100')
    .option(
      '--entry <pattern>',
      'only files that match count, such as "MyAI.*" (repeatable)',
      collect,
    )
    .option(
      '--given <path>',
      'the folder or archive that the course handed out: its files do not count (repeatable)',
      collect,
    )
    .option(
      '--forbid <type>',
      'do not admit what builds on this built-in one (repeatable)',
      collect,
    )
    .option(
      '--sheet <file>',
      'the gradebook from Moodle, Canvas or Blackboard, to fill in for upload',
    )
    .option('--column <text>', "a part of the header of the sheet's column for the grades")
    .option(
      '--out-of <points>',
      "the grade for the mark 100 (default: the sheet's, else 100)",
      outOf,
    )
    .option('--groups <file>', 'a CSV file with the columns student or id, and group')
    .option(
      '--overrides <file>',
      'marks and comments set by hand (default: overrides.csv in --out)',
    )
    .option('--allow-programs', 'also run Python, C++ and Java, confined where bubblewrap works')
    .option(
      '--budget <seconds>',
      "for all of one student's games (default: 60, more for more games)",
      wholeBetween(1, EXERCISE_LIMITS.budget),
    )
    .option('--gradescope <file>', "take the submissions as one student's, and write results.json");
  const out = new Option('--out <dir>', 'the folder for the marks; with --shard, a file for merge');
  return addBatchOptions(command, out).action(async (source: string, options: MarkCommandOptions) =>
    (await import('../marking/mark-command.ts')).markCommand(game, source, options),
  );
}
