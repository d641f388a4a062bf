import { resolve } from 'node:path';
import type { RobotType } from '@robotwar/core';
import { inputError, listed } from '@robotwar/core/internal/support';
import { fileChoice } from './file-kinds.ts';
import type { LoadedRobots, LoadOptions } from './loaded.ts';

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

/** Throws an `InputError` if the class of a FILE:CLASS is not among the file's types. */
export function checkExported(path: string, { types }: LoadedRobots, name?: string): void {
  if (name === undefined || Object.hasOwn(types, name)) return;
  throw inputError(path, `it exports no robot ${name}`, `it exports ${listed(Object.keys(types))}`);
}

/** Loads the robot types that each FILE or FILE:CLASS gives. Throws an `InputError`. */
export async function loadRobots(
  words: readonly string[],
  options: LoadOptions,
): Promise<LoadedRobots> {
  // Each file is loaded once, however often and in whatever way it is named.
  const files = new Map<string, LoadedRobots>();
  const types: Record<string, RobotType> = {};
  const owners = new Map<string, string>();
  try {
    for (const { path, className } of words.map(fileChoice)) {
      const { loadRobotFile } = await import('./robot-file.ts');
      const file = files.get(resolve(path)) ?? (await loadRobotFile(path, options));
      files.set(resolve(path), file);
      checkExported(path, file, className);
      for (const name of className ? [className] : Object.keys(file.types)) {
        const owner = owners.get(name) ?? path;
        const hint = 'rename one of the two, or take only what you need of a file with FILE:CLASS';
        if (resolve(owner) !== resolve(path))
          throw inputError(path, `${owner} also exports ${name}`, hint);
        owners.set(name, path);
        types[name] = file.types[name]!;
      }
    }
  } catch (error) {
    await combineRobots([...files.values()]).dispose();
    throw error;
  }
  const all = [...files.values()];
  return { ...(all.length === 1 ? all[0]! : combineRobots(all)), types };
}
