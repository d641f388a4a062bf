import { parseWorld, randomWorld } from '@robotwar/wumpus';
import type { RulesName, World, WorldFile } from '@robotwar/wumpus';
import { MAX_WORLD_FILE_BYTES } from '@robotwar/wumpus/internal/formats';
import { MAX_SIDE, MIN_SIDE } from '@robotwar/wumpus/internal/game';
import { UsageError } from '../io/errors.ts';
import { Input } from '../io/input.ts';
import { drawSeed } from '../io/options.ts';
import { DEFAULT_RULES, type WorldOptions } from './options.ts';

export interface ChosenWorld {
  readonly world: World;
  readonly rules: RulesName;
  /** Of a random cave, and of an agent's random numbers. */
  readonly seed: number;
  /** What messages call the file; undefined for a random cave. */
  readonly file?: string;
}

export function readWorld(path: string, rules?: RulesName): WorldFile & { file: string } {
  const input = new Input(path);
  const file = input.name;
  return { ...parseWorld(input.bytes(MAX_WORLD_FILE_BYTES), { file, rules }), file };
}

export function checkSizeOption({ size }: WorldOptions, hasFiles: boolean): void {
  if (!size) return;
  if (hasFiles) throw new UsageError('--size is for random caves: a file has its own size');
  if ([size.width, size.height].some((side) => side < MIN_SIDE || side > MAX_SIDE)) {
    throw new UsageError(`--size takes ${MIN_SIDE} to ${MAX_SIDE} cells each way`);
  }
}

/** The file's world, or else a random one. */
export function chooseWorld(path: string | undefined, options: WorldOptions): ChosenWorld {
  checkSizeOption(options, path !== undefined);
  const { rules = DEFAULT_RULES, size, seed = drawSeed() } = options;
  if (path === undefined) return { world: randomWorld(rules, seed, size), rules, seed };
  const read = readWorld(path, options.rules);
  return { world: read.world, rules: read.rules, seed, file: read.file };
}
