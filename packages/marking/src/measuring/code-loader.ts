import type { Code, ExerciseGame } from '@robotwar/exercises';
import {
  loadAgent,
  loadEntrants,
  prepareEntrants,
  type Entrant,
  type LoadedAgent,
  type LoadedRobots,
} from '@robotwar/programs/internal/loading';
import type { Confinement } from '@robotwar/programs/internal/process';
import { MachinePool } from '@robotwar/sandbox';

export type LoadedCode = Code & Pick<LoadedAgent, 'sources' | 'obstacle' | 'dispose'>;

/** A thread measures one player at a time, so two machines serve a whole class. */
const pool = new MachinePool();

const BUILT_IN: Omit<LoadedRobots, 'types' | 'prepare'> = {
  sources: new Map(),
  dispose: async () => undefined,
};

function robotCodeOf(entrants: readonly Entrant[]): LoadedCode {
  const types = Object.fromEntries(entrants.map(({ typeName, type }) => [typeName, type]));
  return { ...(entrants[0]!.file?.robots ?? BUILT_IN), types };
}

/** Loads players' files in any language. Each method throws an `InputError` if a file does not load. */
class CodeLoader {
  readonly loaded: LoadedCode[] = [];

  constructor(private readonly game: ExerciseGame) {}

  /** A student's file, which may hold several robots. */
  async own(word: string, confinement?: Confinement): Promise<LoadedCode> {
    const options = { sandbox: true, pool, confinement };
    return this.#keep(
      this.game === 'wumpus'
        ? await loadAgent(word, options)
        : robotCodeOf(await loadEntrants(word, options)),
    );
  }

  /** An opponent or a baseline. */
  readonly load = async (word: string, confinement?: Confinement): Promise<LoadedCode> => {
    if (this.game === 'wumpus') return this.own(word, confinement);
    await pool.reserve(2);
    return this.#keep(
      robotCodeOf(await prepareEntrants([word], { sandbox: true, pool, confinement })),
    );
  };

  #keep(code: LoadedCode): LoadedCode {
    this.loaded.push(code);
    return code;
  }
}

/** Lends a loader, and ends all that it has started. Throws if this machine was to blame for a fault. */
export async function withLoader<Value>(
  game: ExerciseGame,
  use: (loader: CodeLoader) => Promise<Value>,
): Promise<Value> {
  const loader = new CodeLoader(game);
  try {
    const value = await use(loader);
    const obstacle = loader.loaded.map((code) => code.obstacle?.()).find(Boolean);
    if (obstacle) throw obstacle;
    return value;
  } finally {
    for (const code of loader.loaded) await code.dispose();
  }
}
