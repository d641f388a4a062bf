import { duelScenario } from '@robotwar/core/internal/contests';
import type { Code, ExerciseGame, Task } from '@robotwar/exercises';
import { choosePlayer, measure } from '@robotwar/exercises/internal/players';
import { showResult, type Measured } from '@robotwar/exercises/internal/results';
import { loadAgent, loadEntrants, prepareEntrants } from '@robotwar/programs/internal/loading';
import type { Entrant, LoadedAgent } from '@robotwar/programs/internal/loading';
import type { Confinement } from '@robotwar/programs/internal/process';
import { MachinePool } from '@robotwar/sandbox';

type LoadedCode = Code & Pick<LoadedAgent, 'sources' | 'obstacle' | 'dispose'>;

/** A thread measures one player at a time, so the machines of one game serve a whole class. */
const pool = new MachinePool();

function robotCodeOf(entrants: readonly Entrant[]): LoadedCode {
  const types = Object.fromEntries(entrants.map(({ typeName, type }) => [typeName, type]));
  const builtIn = { sources: new Map<string, string>(), dispose: async () => undefined };
  return { ...(entrants[0]!.file?.robots ?? builtIn), types };
}

type Load = (word: string, confinement?: Confinement) => Promise<LoadedCode>;

/**
 * Lends loaders for any language, and ends all that they have started: `own` for a student's file,
 * which may hold several robots, and `load` for an opponent or a baseline. They throw an
 * `InputError`, as does this function if this machine was to blame for a fault.
 */
export async function withLoader<Value>(
  { game, team = 1 }: { readonly game: ExerciseGame; readonly team?: number },
  use: (loader: { own: Load; load: Load }) => Promise<Value>,
): Promise<Value> {
  const loaded: LoadedCode[] = [];
  const kept = (code: LoadedCode): LoadedCode => (loaded.push(code), code);
  const loaderOf =
    (isOwn: boolean): Load =>
    async (word, confinement) => {
      const options = { sandbox: true, pool, confinement };
      if (game === 'wumpus') return kept(await loadAgent(word, options));
      if (!isOwn) await pool.reserve(2 * team);
      const entrants = await (isOwn
        ? loadEntrants(word, options)
        : prepareEntrants([word], options, team));
      const code = kept(robotCodeOf(entrants));
      const [{ file, typeName }] = entrants as [Entrant];
      if (isOwn) await file?.robots.prepare(duelScenario([typeName], undefined, team));
      return code;
    };
  try {
    const value = await use({ own: loaderOf(true), load: loaderOf(false) });
    const obstacle = loaded.map((code) => code.obstacle?.()).find(Boolean);
    if (obstacle) throw obstacle;
    return value;
  } finally {
    for (const code of loaded) await code.dispose();
  }
}

/** The files that it loaded, and either its results or why it may not play. */
export type FileResult = { readonly sources: ReadonlyMap<string, string> } & (
  { readonly measured: Measured } | { readonly refusal: string; readonly others: readonly string[] }
);

/**
 * Measures FILE or FILE:CLASS, which the commands in its results call `shownAs`.
 * Throws an `InputError` if it does not load.
 */
export function measureFile(
  { word, shownAs }: { readonly word: string; readonly shownAs: string },
  task: Task,
  confinement?: Confinement,
): Promise<FileResult> {
  return withLoader(task, async (loader) => {
    const code = await loader.own(word, confinement);
    const { sources } = code;
    const player = choosePlayer(code, task);
    const { refusal, others } = player;
    if (refusal !== null) return { sources, refusal, others };
    const result = await measure(player, task, loader);
    return { sources, measured: showResult(result, player, task, shownAs) };
  });
}
