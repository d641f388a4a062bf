import { counted, printable } from '@robotwar/core/internal/support';
import { parseWorlds, randomWorld } from '@robotwar/wumpus';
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
  /** What messages call the file's cave; undefined for a random cave. */
  readonly file?: string;
}

export interface ReadCave extends WorldFile {
  readonly file: string;
  /** Its number from 1, if the file holds several. */
  readonly cave?: number;
}

/** The caves of a file, or only the one with the number `cave`. */
export function readCaves(path: string, { rules, cave }: WorldOptions): ReadCave[] {
  const input = new Input(path);
  const file = input.name;
  const caves = parseWorlds(input.bytes(MAX_WORLD_FILE_BYTES), { file, rules }).map(
    (each, index, all) => ({ ...each, file, ...(all.length > 1 && { cave: index + 1 }) }),
  );
  if (cave === undefined) return caves;
  if (cave <= caves.length) return [caves[cave - 1]!];
  throw new UsageError(`there is no cave ${cave}: ${file} holds ${counted(caves.length, 'cave')}`);
}

/** "maps.txt, cave 2" */
export function caveLabel({ file, cave }: ReadCave): string {
  return cave === undefined ? file : `${file}, cave ${cave}`;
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
  if (path === undefined) {
    if (options.cave !== undefined)
      throw new UsageError('--cave chooses among the caves of a file');
    return { world: randomWorld(rules, seed, size), rules, seed };
  }
  const [read, ...others] = readCaves(path, options) as [ReadCave, ...ReadCave[]];
  if (others.length > 0) {
    const caves = `${printable(read.file)} holds ${counted(others.length + 1, 'cave')}`;
    console.error(`note: ${caves}. This is the first, and --cave N chooses another.`);
  }
  return { world: read.world, rules: read.rules, seed, file: caveLabel(read) };
}
