// The kinds of option, and the options that several commands share.
import { DEFAULT_LIVES, isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import { parseEdition, parseReading } from '@robotwar/core/internal/referee';
import { MAX_SEED, withCommas } from '@robotwar/core/internal/support';
import { EXAMPLE_ARENAS, EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import type { RulesName, Size } from '@robotwar/wumpus';
import { InvalidArgumentError } from 'commander';
import type { ShardNumber } from '../batch/batch.ts';
import type { ShowLevel } from '../battle/transcript.ts';

const MOST_SHARDS = 100_000;
const MOST_JOBS = 256;
const ARENAS = [...EXAMPLE_ARENAS.keys()].map((name) => EXAMPLE_PREFIX + name).join(', ');

export interface OptionDefinition {
  readonly help: string;
  readonly choices?: readonly string[];
  readonly default?: unknown;
  readonly conflicts?: string[];
  readonly isRequired?: boolean;
  parse?(text: string, earlier: never): unknown;
}

/** By their syntax, such as `--seed <n>`. A text is the help of an option that needs no more. */
export type OptionTable = Readonly<Record<string, string | OptionDefinition>>;

export function parseWhole(text: string, least: number, most: number): number {
  const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
  if (isWholeBetween(value, least, most)) return value;
  const range = `${withCommas(least)} to ${withCommas(most)}`;
  throw new InvalidArgumentError(`Give a whole number from ${range}.`);
}

export function wholeNumber([least, most]: [number, number], help: string): OptionDefinition {
  return { help, parse: (text) => parseWhole(text, least, most) };
}

export const repeatable = (help: string): OptionDefinition => ({
  help: `${help} You can repeat this option.`,
  parse: (value, earlier?: string[]) => [...(earlier ?? []), value],
});

function parseShard(text: string): ShardNumber {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Give I/N, such as 2/8: I from 1 to N, N up to ${MOST_SHARDS}.`);
}

function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?$/i.exec(text) ?? [];
  if (width === undefined) throw new InvalidArgumentError('Give N or WxH, such as 6 or 7x5.');
  return { width: Number(width), height: Number(height) };
}

export const SHARED_OPTIONS = {
  '--robot <file>': repeatable('Add the robot types of FILE, or only FILE:CLASS, to the scenario.'),
  '--arena <file>': `Take the field, the walls, the steps and the start positions from this scenario. These are built in: ${ARENAS}.`,
  '--lives <n>': wholeNumber(
    [1, LIMITS.lives],
    `Give each robot n lives instead of ${DEFAULT_LIVES}.`,
  ),
  '--team <n>': wholeNumber([1, LIMITS.team], 'Each side is a team of n copies of its robot.'),
  '--rules <name>': {
    help: 'Use this rule set. The default is that of the world file or the agent, or else course.',
    choices: ['course', 'textbook', 'uci'] satisfies RulesName[],
  },
  '--size <n>': { help: 'Make random caves of this size, such as 6 or 7x5.', parse: parseSize },
  '--cave <n>': wholeNumber([1, 100_000], 'Use only cave n of a file that holds several.'),
  // Coming first, it makes the sandbox the default of the commands that have both.
  '--no-sandbox': 'Files run in the sandbox by default. Turn that off only for code you trust.',
  '--sandbox': 'Run TypeScript and JavaScript files in a sandbox, with no access to your computer.',
  '--show <level>': {
    help: 'Choose how much to print. "all" draws the field after every step, and "actions" only at the start and the end.',
    choices: ['all', 'actions', 'kills', 'result'] satisfies ShowLevel[],
    default: 'actions',
  },
  '--log <file>': 'Write what --show all prints to a text file.',
  '--replay <file>': 'Save the battle, so that you can run or watch it later.',
  '--trace <file>': 'Write the battle as a trace, the format that the referee command reads.',
  '--edition <year>': {
    help: 'Hold a simulator to the rules of 2024 or 2025. The default is the edition that it plays.',
    parse: parseEdition,
  },
  '--reading <answers>': {
    help: 'Where the assignment is unclear, accept only these answers, such as step=round,lives=3.',
    parse: parseReading,
  },
  '--seed <n>': wholeNumber(
    [0, MAX_SEED],
    'The same seed gives the same result. Without this option, a seed is chosen and printed.',
  ),
  '--jobs <n>': wholeNumber([1, MOST_JOBS], 'Use n threads. The default is one for each CPU core.'),
  '--shard <i/n>': {
    help: 'Split the work into n parts (shards), and play only part i. This needs --seed and --out.',
    parse: parseShard,
  },
  '--out <file>': 'Save the result, or the shard, to a file that the merge command reads.',
  '--csv <file>': 'Also write the table of results to a CSV file.',
  '--json': 'Print the result as one JSON document, and nothing else.',
} satisfies OptionTable;

export const BATCH_OPTIONS = ['seed', 'jobs', 'shard', 'out', 'json'] as const;
