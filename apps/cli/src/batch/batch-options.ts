import { UsageError } from '@robotwar/core/internal/support';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { drawSeed, jsonOption, seedOption, wholeBetween } from '../io/options.ts';

/** Shard `index` of `count`, from 1. */
export interface ShardNumber {
  readonly index: number;
  readonly count: number;
}

export interface BatchOptions {
  readonly seed?: number;
  readonly jobs?: number;
  readonly shard?: ShardNumber;
  readonly out?: string;
  readonly csv?: string;
  readonly json?: boolean;
}

const MOST_SHARDS = 100_000;
const MOST_JOBS = 256;

function parseShard(text: string): ShardNumber {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `Give I/N, such as 2/8: I from 1 to N, and N up to ${MOST_SHARDS}.`,
  );
}

/** Adds `--seed`, `--jobs`, `--shard`, `--out` and `--json`. */
export function addBatchOptions(
  command: Command,
  out = new Option('--out <file>', 'save the result, or the shard, for merge'),
): Command {
  return command
    .addOption(seedOption())
    .option('--jobs <n>', 'worker threads (default: one a core)', wholeBetween(1, MOST_JOBS))
    .option('--shard <i/n>', 'play only part i of n; needs --seed and --out', parseShard)
    .addOption(out)
    .addOption(jsonOption());
}

export function batchSeed({ seed, shard }: BatchOptions): number {
  if (seed === undefined && shard !== undefined) {
    throw new UsageError('--shard needs --seed, the same for every shard');
  }
  return seed ?? drawSeed();
}
