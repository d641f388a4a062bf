import { resolve } from 'node:path';
import type { RobotTypes, Scenario } from '@robotwar/core';
import type { Locate } from '@robotwar/core/internal/engine';
import { inputError } from '../io/errors.ts';

export interface LoadedRobots {
  readonly types: RobotTypes;
  readonly locate?: Locate;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  /** Call before the battles of a scenario, to get a sandbox or process ready for each robot. */
  prepare(scenario: Scenario): Promise<void>;
  dispose(): Promise<void>;
}

export function combine(files: readonly LoadedRobots[]): LoadedRobots {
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
    await combine(files).dispose();
    throw error;
  }
  return combine(files);
}
