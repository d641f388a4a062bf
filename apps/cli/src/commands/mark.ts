import { EXERCISE_LIMITS } from '@robotwar/exercises/internal/format';
import { EXERCISE_ROUNDS } from '@robotwar/exercises/internal/task';
import type { Command } from 'commander';
import {
  arenaOption,
  collect,
  examplesHelp,
  livesOption,
  teamOption,
  wholeBetween,
} from '../io/options.ts';
import { addContestLike } from './contest-options.ts';
import { addMarking } from './mark-options.ts';
import { addRefereeOptions } from './referee-options.ts';

/** Adds `mark` and `contest`. */
export function addMark(program: Command): void {
  const command = program
    .command('mark')
    .description("mark a class's robots: a gradebook, a report and feedback for each student")
    .option(
      '--against <type>',
      'an opponent: a built-in type or a file (repeatable; default: by edition)',
      collect,
    )
    .option(
      '--chassis <limit>',
      'a built-in type or a file of limits (default: RoboCop, or GenericRobot for the 2025 edition)',
    )
    .addOption(arenaOption())
    .option(
      '--rounds <n>',
      `pairs of games against each opponent (default: ${EXERCISE_ROUNDS})`,
      wholeBetween(1, EXERCISE_LIMITS.rounds),
    )
    .addOption(livesOption())
    .addOption(teamOption())
    .option('--simulators', 'the hand-ins are whole simulators in C++: run and referee them');
  addRefereeOptions(command);
  addMarking(command, 'robots').addHelpText(
    'after',
    examplesHelp({
      'mark download.zip --out marks': 'then open marks/index.html',
      'mark download.zip --out marks --allow-programs': 'with C++ and Python too',
      'mark download.zip --out marks --against Seeker --zero 5% --full 50%': 'a harder task',
      'mark download.zip --out marks --simulators': 'whole simulators, by the rules that they keep',
    }),
  );
  addContestLike(command, program, 'robots');
}
