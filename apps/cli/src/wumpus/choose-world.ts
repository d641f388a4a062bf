import { counted, printable, UsageError } from '@robotwar/core/internal/support';
import { checkSizeOption } from '@robotwar/exercises/internal/task';
import { readCaves, type ReadCave } from '@robotwar/marking/internal/settings';
import { randomWorld, type RulesName, type World } from '@robotwar/wumpus';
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

/** "maps.txt, cave 2" */
export function caveLabel({ file, cave }: ReadCave): string {
  return cave === undefined ? file : `${file}, cave ${cave}`;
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
