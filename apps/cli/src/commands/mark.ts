// `mark` and `contest`, for both games.
import { EXERCISE_LIMITS, OUT_OF_RANGE, parseOutOf } from '@robotwar/exercises/internal/format';
import type { ExerciseGame } from '@robotwar/exercises';
import { EXERCISE_ROUNDS } from '@robotwar/exercises/internal/task';
import { InvalidArgumentError } from 'commander';
import {
  collect,
  wholeBetween,
  type CommandDefinition,
  type ParameterTable,
} from './definition.ts';
import { DUEL_SETTING, JOBS, JSON_OPTION, rulesOption, SEED, SHARDS, SIZE } from './options.ts';
import { REFEREE_OPTIONS } from './referee-options.ts';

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
  '--entry <pattern>': {
    help: 'Try only the files whose names match, such as "MyAI.*". You can repeat this option.',
    parse: collect,
  },
  '--given <path>': {
    help: 'Ignore the files in this folder or archive, which the course handed out. You can repeat this option.',
    parse: collect,
  },
  '--forbid <type>': {
    help: 'Do not admit code that builds on this built-in type. You can repeat this option.',
    parse: collect,
  },
  '--allow-programs':
    'Also run Python, C++ and Java. They are confined only where bubblewrap works.',
  '--budget <seconds>': {
    help: "Limit the computing time for all of one student's games. The default is 0.15 s for each robot's game or 0.06 s for each agent's game, but at least 10 s.",
    parse: wholeBetween(1, EXERCISE_LIMITS.budget),
  },
};

const GRADES = {
  '--zero <baseline>': 'This built-in type or agent, file or score stands for the mark 0.',
  '--full <baseline>': 'This built-in type or agent, file or score stands for the mark 100.',
  '--sheet <file>': 'Fill in a copy of this gradebook from Moodle, Canvas or Blackboard.',
  '--column <text>': "Put the grades into the sheet's column whose header contains this text.",
  '--out-of <points>': {
    help: "The mark 100 is worth this many points. The default is the sheet's maximum, or else 100.",
    parse: outOf,
  },
  '--groups <file>': 'Read the groups from a CSV file with the columns student (or id) and group.',
  '--overrides <file>':
    'Read marks and comments that you set by hand. The default is overrides.csv in the --out folder.',
  '--gradescope <file>':
    "Treat the submissions as one student's, and write Gradescope's results.json.",
};

const SETTINGS: Record<ExerciseGame, ParameterTable> = {
  robots: {
    '--chassis <limit>':
      'Do not admit robots stronger than this built-in type or file of limits. The default is RoboCop, or GenericRobot in the 2025 edition.',
    ...DUEL_SETTING,
  },
  wumpus: {
    ...rulesOption('that of the world files, or else the one that each agent was written for'),
    ...SIZE,
    '--worlds <n>': {
      help: 'Play n random worlds. The default is 1,000.',
      parse: wholeBetween(1, EXERCISE_LIMITS.worlds),
    },
    '--worlds-from <path>': {
      help: 'Play this world file, or folder of world files, instead of random worlds.',
      conflicts: ['worlds'],
    },
    '--tries <n>': {
      help: 'Play each world n times. An agent may learn between its tries. The default is 1.',
      parse: wholeBetween(1, EXERCISE_LIMITS.tries),
    },
  },
};

const PLAYERS = { robots: 'robots', wumpus: 'agents' };

function marking(game: ExerciseGame, own: ParameterTable): Omit<CommandDefinition, 'examples'> {
  const out = 'Write the marks into this folder. With --shard, it is a file for the merge command.';
  return {
    description: `Mark a class's ${PLAYERS[game]}, and write a gradebook, a report and feedback for each student.`,
    arguments: SUBMISSIONS,
    options: { '--out <dir>': out, ...own, ...SETTINGS[game], ...HAND_INS, ...GRADES, ...SHARDS },
    action: async (source: string, options: never) =>
      (await import('../marking/mark-command.ts')).markCommand(game, source, options),
  };
}

function contestOf(game: ExerciseGame, name: string, own: ParameterTable): CommandDefinition {
  const help = 'Keep the league in this folder. Only its subfolder "public" is for the class.';
  return {
    description: `Rank a class's ${PLAYERS[game]}, and make a website where the games can be watched.`,
    arguments: SUBMISSIONS,
    options: {
      '--out <dir>': { help, isRequired: true },
      '--names': `Show the students' names on the website, not the names of their ${PLAYERS[game]}.`,
      ...{ ...own, ...SETTINGS[game], ...HAND_INS, ...SEED, ...JOBS, ...JSON_OPTION },
    },
    examples: {
      [`${name} week1.zip --out league`]: 'Hold a contest. Then open league/public/index.html.',
      [`${name} week2.zip --out league`]:
        'Update it. Only new and changed entrants need new games.',
    },
    action: async (source: string, options: never) =>
      (await import('../marking/contest-command.ts')).contestCommand(game, source, options),
  };
}

export const mark: CommandDefinition = {
  ...marking('robots', {
    '--against <type>': {
      help: 'Play against this built-in type or file. You can repeat this option. The default depends on the edition.',
      parse: collect,
    },
    '--rounds <n>': {
      help: `Play n pairs of games against each opponent. The default is ${EXERCISE_ROUNDS}.`,
      parse: wholeBetween(1, EXERCISE_LIMITS.rounds),
    },
    '--simulators': 'Each student handed in a whole C++ simulator. Run it, and check the rules.',
    ...REFEREE_OPTIONS,
  }),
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
  '--rounds <n>': {
    help: 'Play n pairs of games in each match. The default is 10.',
    parse: wholeBetween(1, EXERCISE_LIMITS.rounds),
  },
  '--against <type>': {
    help: 'Show this opponent in the table for comparison. You can repeat this option. The default depends on the edition.',
    parse: collect,
  },
});

export const wumpusContest = contestOf('wumpus', 'wumpus contest', {});
