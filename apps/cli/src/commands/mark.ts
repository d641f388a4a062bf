// `mark` and `contest`, for both games.
import type { ExerciseGame } from '@robotwar/exercises';
import { EXERCISE_LIMITS, OUT_OF_RANGE, parseOutOf } from '@robotwar/exercises/internal/format';
import { EXERCISE_ROUNDS } from '@robotwar/exercises/internal/task';
import { InvalidArgumentError } from 'commander';
import type { CommandDefinition } from './definition.ts';
import { repeatable, wholeNumber, type OptionTable } from './options.ts';

function outOf(text: string): number {
  const points = parseOutOf(text);
  if (points === undefined) throw new InvalidArgumentError(`Give ${OUT_OF_RANGE}.`);
  return points;
}

const SUBMISSIONS = {
  '<submissions>': "The archive or folder with the students' work, as you downloaded it.",
};

const HAND_INS = {
  '--exercise <file>': 'Take the settings from an exercise or a lesson. Options override them.',
  '--entry <pattern>': repeatable('Try only the files that match, such as "MyAI.*".'),
  '--given <path>': repeatable('Ignore what this folder or archive of course files holds.'),
  '--forbid <type>': repeatable('Do not admit code that builds on this built-in type.'),
  '--allow-programs': 'Also run Python, C++ and Java, confined only if bubblewrap works.',
  '--budget <seconds>': wholeNumber(
    [1, EXERCISE_LIMITS.budget],
    "Limit the computing time for all of one student's games. The default is 0.15 s for each robot's game or 0.06 s for each agent's game, but at least 10 s.",
  ),
};

const GRADES = {
  '--zero <baseline>': 'This score, file or built-in player stands for the mark 0.',
  '--full <baseline>': 'This score, file or built-in player stands for the mark 100.',
  '--sheet <file>': 'Fill in a copy of this gradebook from Moodle, Canvas or Blackboard.',
  '--column <text>': "Put the grades into the sheet's column whose header contains this text.",
  '--out-of <points>': {
    help: "The mark 100 is worth this many points. The default is the sheet's maximum, or else 100.",
    parse: outOf,
  },
  '--groups <file>': 'Read the groups from a CSV file with the columns student (or id) and group.',
  '--overrides <file>':
    'Read marks and comments that you set by hand. The default is overrides.csv in the --out folder.',
  '--gradescope <file>': "Mark one student's work, and write Gradescope's results.json.",
};

/** What is played, in marking and in a contest. */
const GAMES = {
  robots: {
    players: 'robots',
    shared: ['arena', 'lives', 'team', 'seed', 'jobs', 'json'],
    options: {
      '--chassis <limit>':
        'Do not admit robots stronger than this built-in type or file of limits. The default is RoboCop, or GenericRobot in the 2025 edition.',
    },
  },
  wumpus: {
    players: 'agents',
    shared: ['rules', 'size', 'seed', 'jobs', 'json'],
    options: {
      '--worlds <n>': wholeNumber(
        [1, EXERCISE_LIMITS.worlds],
        'Play n random worlds. The default is 1,000.',
      ),
      '--worlds-from <path>': {
        help: 'Play this world file, or folder of world files, instead of random worlds.',
        conflicts: ['worlds'],
      },
      '--tries <n>': wholeNumber(
        [1, EXERCISE_LIMITS.tries],
        'Play each world n times. An agent may learn between its tries. The default is 1.',
      ),
    },
  },
} satisfies Record<ExerciseGame, Partial<CommandDefinition> & { players: string }>;

function marking(game: ExerciseGame, own: OptionTable): Omit<CommandDefinition, 'examples'> {
  const { players, options, shared } = GAMES[game];
  const out = 'Write the marks into this folder. With --shard, it is a file for the merge command.';
  return {
    description: `Mark a class's ${players}, and write a gradebook, a report and feedback for each student.`,
    arguments: SUBMISSIONS,
    options: { '--out <dir>': out, ...own, ...options, ...HAND_INS, ...GRADES },
    shared: [...shared, 'shard'],
    action: async (source: string, given: { out: string }) =>
      (await import('../marking/mark-command.ts')).markCommand(source, { ...given, game }),
  };
}

function contestOf(game: ExerciseGame, name: string, own: OptionTable): CommandDefinition {
  const { players, options, shared } = GAMES[game];
  const help = 'Keep the league in this folder. Only its subfolder "public" is for the class.';
  return {
    description: `Rank a class's ${players}, and make a website where the games can be watched.`,
    arguments: SUBMISSIONS,
    options: {
      '--out <dir>': { help, isRequired: true },
      '--names': `Show the students' names on the website, not the names of their ${players}.`,
      ...own,
      ...options,
      ...HAND_INS,
    },
    shared,
    examples: {
      [`${name} week1.zip --out league`]: 'Hold a contest. Then open league/public/index.html.',
      [`${name} week2.zip --out league`]: 'Update it. Earlier games are kept.',
    },
    action: async (source: string, given: { out: string }) =>
      (await import('../marking/contest-command.ts')).contestCommand(source, { ...given, game }),
  };
}

export const mark: CommandDefinition = {
  ...marking('robots', {
    '--against <type>': repeatable('Use this built-in type or file as an opponent.'),
    '--rounds <n>': wholeNumber(
      [1, EXERCISE_LIMITS.rounds],
      `Play n pairs of games against each opponent. The default is ${EXERCISE_ROUNDS}.`,
    ),
    '--simulators': 'Each student handed in a whole C++ simulator. Run it, and check the rules.',
  }),
  shared: [...GAMES.robots.shared, 'shard', 'edition', 'reading'],
  examples: {
    'mark download.zip --out marks': 'Mark a class. Then open marks/index.html.',
    'mark download.zip --out marks --allow-programs': 'Mark robots in C++ and Python too.',
    'mark download.zip --out marks --sheet grades.csv': 'Also write marks/upload.csv, to upload.',
    'mark download.zip --out marks --against Seeker --zero 5% --full 50%': 'Set a harder task.',
    'mark download.zip --out marks --simulators': 'Mark simulators by the rules that they keep.',
  },
};

export const wumpusMark: CommandDefinition = {
  ...marking('wumpus', {}),
  examples: {
    'wumpus mark download.zip --out marks --allow-programs': 'Then open marks/index.html.',
    'wumpus mark download.zip --out marks --worlds-from hidden': 'Mark on your own worlds.',
  },
};

export const contest = contestOf('robots', 'contest', {
  '--rounds <n>': wholeNumber(
    [1, EXERCISE_LIMITS.rounds],
    'Play n pairs of games in each match. The default is 10.',
  ),
  '--against <type>': repeatable('Show this opponent in the table, for comparison.'),
});

export const wumpusContest = contestOf('wumpus', 'wumpus contest', {});
