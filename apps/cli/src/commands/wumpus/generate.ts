import { readdirSync } from 'node:fs';
import { deriveSeed } from '@robotwar/core';
import { counted, printable, UsageError } from '@robotwar/core/internal/support';
import { commandLine } from '@robotwar/programs/internal/system';
import { formatWorld } from '@robotwar/wumpus';
import { drawSeed } from '../../io/options.ts';
import { print } from '../../io/stdout.ts';
import { chooseWorld } from '../../wumpus/choose-world.ts';
import { DEFAULT_RULES, type WorldOptions } from '../../wumpus/options.ts';
import { writeNewFiles } from '../../wumpus/write-new-files.ts';

export interface GenerateOptions extends WorldOptions {
  readonly count?: number;
  readonly out?: string;
}

/** The seed stays out of the file, since the other simulators read no comments. */
function randomWorldFile(options: WorldOptions, seed: number): string {
  const { world, rules } = chooseWorld(undefined, { ...options, seed });
  try {
    return formatWorld(world, rules);
  } catch (error) {
    throw new UsageError(`${(error as Error).message}: a uci file holds any size`);
  }
}

/** Writes the worlds that `eval` draws from the same seed, named so that they sort in its order. */
async function writeSet(folder: string, options: GenerateOptions, seed: number): Promise<void> {
  const { count = 1, rules = DEFAULT_RULES } = options;
  if (folder === '-' || folder === '') throw new UsageError('--out takes the name of a folder');
  const files = Array.from({ length: count }, (_, index): [string, string] => [
    `cave-${String(index + 1).padStart(6, '0')}.txt`,
    randomWorldFile(options, deriveSeed(seed, index)),
  ]);
  writeNewFiles(folder, files);
  const others = readdirSync(folder).filter((name) => !name.startsWith('.')).length - count;
  if (others > 0) {
    const held = `${printable(folder)} also holds ${counted(others, 'other file')}`;
    console.error(`note: ${held}, and eval reads the whole folder.`);
  }
  const wrote = `Wrote ${counted(count, `${rules} world`)} to ${printable(folder)}. Seed ${seed}.`;
  await print(`${wrote}\nTry it: ${commandLine(['wumpus', 'eval', folder, '--rules', rules])}\n`);
}

export async function generate(options: GenerateOptions): Promise<void> {
  const { seed = drawSeed(), count, out } = options;
  if (out !== undefined) return writeSet(out, options, seed);
  if (count !== undefined) throw new UsageError('--count needs --out DIR, for a file each');
  const text = randomWorldFile(options, seed);
  if (options.seed === undefined) console.error(`Seed ${seed}.`);
  await print(text);
}
