// The cave that a command plays, and the agent that plays it.
import { counted, UsageError } from '@robotwar/core/internal/support';
import { checkSizeOption } from '@robotwar/exercises/internal/task';
import { readCaves, type ReadCave } from '@robotwar/marking/internal/settings';
import { isCode, loadAgent, type LoadedAgent } from '@robotwar/programs/internal/loading';
import { randomWorld, type RulesName, type Size, type World } from '@robotwar/wumpus';
import { fileOptions } from '../io/notes.ts';
import { printMessage } from '../io/output.ts';
import { commandWith, drawSeed } from '../io/repeat.ts';

export const DEFAULT_RULES: RulesName = 'course';
export const DEFAULT_AGENT = 'best';

export interface CaveOptions {
  readonly rules?: RulesName;
  readonly size?: Size;
  readonly seed?: number;
  /** Which of a file's caves, from 1. */
  readonly cave?: number;
  readonly agent?: string;
  readonly sandbox?: boolean;
}

export interface Cave {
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

/** A file of code where a world belongs is an agent that lacks its option. */
export function refuseCodeAsWorld(path: string): void {
  if (isCode(path)) throw new UsageError(`${path} is code, not a world. Write --agent before it.`);
}

/** The file's world, or else a random one. */
export function chooseCave(path: string | undefined, options: CaveOptions): Cave {
  checkSizeOption(options, path !== undefined);
  const { rules = DEFAULT_RULES, size, seed = drawSeed() } = options;
  if (path === undefined) {
    if (options.cave !== undefined)
      throw new UsageError('--cave chooses one of the caves of a file, so give a file');
    return { world: randomWorld(rules, seed, size), rules, seed };
  }
  refuseCodeAsWorld(path);
  const [read, ...others] = readCaves(path, options) as [ReadCave, ...ReadCave[]];
  if (others.length > 0) {
    const caves = `${read.file} holds ${counted(others.length + 1, 'cave')}`;
    printMessage(`note: ${caves}. This is the first, and --cave N chooses another.`);
  }
  return { world: read.world, rules: read.rules, seed, file: caveLabel(read) };
}

/** The caller disposes of the agent. */
export type OpenCave = { readonly cave: Cave; readonly loaded?: LoadedAgent };

/** Loads the agent, if one is named. A random cave then has the rules that it was written for. */
export async function openCave(path: string | undefined, options: CaveOptions): Promise<OpenCave> {
  const { agent, sandbox } = options;
  const loaded = agent === undefined ? undefined : await loadAgent(agent, fileOptions(sandbox));
  try {
    const rules = options.rules ?? (path === undefined ? loaded?.rules : undefined);
    return { cave: chooseCave(path, { ...options, rules }), loaded };
  } catch (error) {
    await loaded?.dispose();
    throw error;
  }
}

/** The `wumpus` command that plays a game again. */
export function caveCommand(words: readonly string[], options: CaveOptions): string {
  const { rules, seed, agent, cave, sandbox } = options;
  const size = options.size && `${options.size.width}x${options.size.height}`;
  return commandWith(['wumpus', ...words], { rules, seed, agent, size, cave, sandbox });
}
