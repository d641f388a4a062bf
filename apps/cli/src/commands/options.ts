// The arguments and options that several commands share.
import { DEFAULT_LIVES, LIMITS } from '@robotwar/core/internal/model';
import { MAX_SEED } from '@robotwar/core/internal/support';
import { EXAMPLE_ARENAS, EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import type { RulesName, Size } from '@robotwar/wumpus';
import { InvalidArgumentError } from 'commander';
import type { ShardNumber } from '../batch/batch.ts';
import { collect, wholeBetween, type ParameterTable } from './definition.ts';

const MOST_SHARDS = 100_000;
const MOST_JOBS = 256;
const ARENAS = [...EXAMPLE_ARENAS.keys()].map((name) => EXAMPLE_PREFIX + name).join(', ');

function parseShard(text: string): ShardNumber {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `Give I/N, such as 2/8: I from 1 to N, and N up to ${MOST_SHARDS}.`,
  );
}

function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?$/i.exec(text) ?? [];
  if (width === undefined) throw new InvalidArgumentError('Give N or WxH, such as 6 or 7x5.');
  return { width: Number(width), height: Number(height) };
}

export const JSON_OPTION = { '--json': 'Print the result as one JSON document, and nothing else.' };

export const SEED = {
  '--seed <n>': {
    help: 'The same seed gives the same result. Without this option, a seed is chosen and printed.',
    parse: wholeBetween(0, MAX_SEED),
  },
};

export const JOBS = {
  '--jobs <n>': {
    help: 'Use n threads. By default there is one for each CPU core.',
    parse: wholeBetween(1, MOST_JOBS),
  },
};

export const SHARDS = {
  ...SEED,
  ...JOBS,
  '--shard <i/n>': {
    help: 'Split the work into n parts, and play only part i. This needs --seed and --out.',
    parse: parseShard,
  },
  ...JSON_OPTION,
};

export const BATCH = { ...SHARDS, '--out <file>': 'Save the result to a file that merge reads.' };

export const SANDBOX = {
  '--sandbox': 'Run TypeScript and JavaScript files in a sandbox, with no access to your computer.',
};

export const SANDBOX_BY_DEFAULT = {
  '--sandbox': { help: SANDBOX['--sandbox'], default: true },
  '--no-sandbox': 'Run the files as ordinary code. Use this only for code that you trust.',
};

export const BATTLE_FILE = {
  '<file>': 'A scenario, a replay or a trace. Use - for standard input.',
};

export const ROBOT_FILES = {
  '--robot <file>': {
    help: 'Let the scenario use the robot types in this file. FILE:CLASS adds only one type. Repeat it to add more files.',
    parse: collect,
  },
  ...SANDBOX,
};

export const LIVES = {
  '--lives <n>': {
    help: `Give each robot n lives. The default is ${DEFAULT_LIVES}.`,
    parse: wholeBetween(1, LIMITS.lives),
  },
};

export const DUEL_SETTING = {
  '--arena <file>': `Take the field, the walls, the steps and the start positions from this scenario. These are built in: ${ARENAS}.`,
  ...LIVES,
  '--team <n>': {
    help: 'Each side plays as a team of n copies of its robot.',
    parse: wholeBetween(1, LIMITS.team),
  },
};

export const rulesOption = (fallback: string): ParameterTable => ({
  '--rules <name>': {
    help: `Use this rule set. The default is ${fallback}.`,
    choices: ['course', 'textbook', 'uci'] satisfies RulesName[],
  },
});

export const SIZE = {
  '--size <n>': { help: 'Make random caves of this size, such as 6 or 7x5.', parse: parseSize },
};

export const caveOption = (fallback: string): ParameterTable => ({
  '--cave <n>': {
    help: `Choose cave n of a file that holds several. The default is ${fallback}.`,
    parse: wholeBetween(1, 100_000),
  },
});
