import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { RobotType, RobotTypes, Scenario } from '@robotwar/core';
import { isRobotType, type Locate } from '@robotwar/core/internal';

export interface LoadedRobots {
  readonly types: RobotTypes;
  readonly locate?: Locate;
  /** Every file that was read, imports included: its path and its text. */
  readonly sources: ReadonlyMap<string, string>;
  /** Call before the battles of a scenario, to get a sandbox or process ready for each robot. */
  prepare(scenario: Scenario): Promise<void>;
  dispose(): Promise<void>;
}

/** Loads the robot types that the files export. Throws an `InputError`. */
export async function loadRobots(
  paths: readonly string[],
  options: { readonly sandbox?: boolean },
): Promise<LoadedRobots> {
  if (options.sandbox && paths.length > 0) throw new Error('this build has no sandbox');
  const types: Record<string, RobotType> = {};
  for (const path of paths) {
    const exported = (await import(pathToFileURL(path).href)) as Record<string, unknown>;
    for (const [name, type] of Object.entries(exported)) if (isRobotType(type)) types[name] = type;
  }
  const sources = new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));
  return { types, sources, prepare: () => Promise.resolve(), dispose: () => Promise.resolve() };
}
