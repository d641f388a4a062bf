import { resolve } from 'node:path';
import type { RobotType } from '@robotwar/core';
import { inputError, listed } from '@robotwar/core/internal/support';
import { fileChoice } from './file-choice.ts';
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

interface Choice {
  readonly path: string;
  /** The types that FILE:CLASS named, and `undefined` where the file was given whole. */
  readonly names: (string | undefined)[];
}

/** Each file once, however often and in whatever way it is named. */
function choicesOf(words: readonly string[]): Iterable<Choice> {
  const choices = new Map<string, Choice>();
  for (const word of words) {
    const { path, className: name } = fileChoice(word);
    choices.set(resolve(path), {
      path,
      names: [...(choices.get(resolve(path))?.names ?? []), name],
    });
  }
  return choices.values();
}

function chosenTypes({ types }: LoadedRobots, { path, names }: Choice): LoadedRobots['types'] {
  const missing = names.find((name) => name !== undefined && !Object.hasOwn(types, name));
  if (missing !== undefined) {
    throw inputError(
      path,
      `it exports no robot ${missing}`,
      `it exports ${listed(Object.keys(types))}`,
    );
  }
  if (names.includes(undefined)) return types;
  return Object.fromEntries(Object.entries(types).filter(([name]) => names.includes(name)));
}

/** Loads the robot types that each FILE or FILE:CLASS gives. Throws an `InputError`. */
export async function loadRobots(
  words: readonly string[],
  options: LoadOptions,
): Promise<LoadedRobots> {
  const files: LoadedRobots[] = [];
  const types: Record<string, RobotType> = {};
  const owners = new Map<string, string>();
  try {
    for (const choice of choicesOf(words)) {
      const { path } = choice;
      const { loadRobotFile } = await import('./robot-file.ts');
      const file = await loadRobotFile(path, options);
      files.push(file);
      for (const [name, type] of Object.entries(chosenTypes(file, choice))) {
        const owner = owners.get(name);
        const hint = 'rename one of the two, or take only what you need of a file with FILE:CLASS';
        if (owner !== undefined) throw inputError(path, `${owner} also exports ${name}`, hint);
        owners.set(name, path);
        types[name] = type;
      }
    }
  } catch (error) {
    await combineRobots(files).dispose();
    throw error;
  }
  return { ...(files.length === 1 ? files[0]! : combineRobots(files)), types };
}
