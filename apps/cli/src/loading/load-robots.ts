import { resolve } from 'node:path';
import { inputError } from '../io/errors.ts';
import type { LoadedRobots } from './loaded.ts';

export function combineRobots(files: readonly LoadedRobots[]): LoadedRobots {
  return {
    types: Object.fromEntries(files.flatMap(({ types }) => Object.entries(types))),
    locate: (thrown) => files.map(({ locate }) => locate?.(thrown)).find(Boolean),
    sources: new Map(files.flatMap(({ sources }) => [...sources])),
    async prepare(scenario) {
      for (const file of files) await file.prepare(scenario);
    },
    async dispose() {
      await Promise.all(files.map((file) => file.dispose()));
    },
  };
}

/** Loads the robot types that the files export. Throws an `InputError`. */
export async function loadRobots(
  paths: readonly string[],
  options: { readonly sandbox?: boolean },
): Promise<LoadedRobots> {
  const files: LoadedRobots[] = [];
  const owners = new Map<string, string>();
  try {
    for (const path of new Map(paths.map((path) => [resolve(path), path])).values()) {
      const { loadRobotFile } = await import('./robot-file.ts');
      const file = await loadRobotFile(path, options.sandbox ?? false);
      files.push(file);
      for (const name of Object.keys(file.types)) {
        const owner = owners.get(name);
        const hint = 'rename one of the two, so that a scenario can tell them apart';
        if (owner !== undefined) throw inputError(path, `${owner} also exports ${name}`, hint);
        owners.set(name, path);
      }
    }
  } catch (error) {
    await combineRobots(files).dispose();
    throw error;
  }
  return combineRobots(files);
}
