import { existsSync, readdirSync } from 'node:fs';
import { InputError, type RobotType } from '@robotwar/core';
import { duelScenario } from '@robotwar/core/internal/contests';
import { TypeSpecs, upgradePath, type TypeSpec } from '@robotwar/core/internal/engine';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { listed, nearestWord } from '@robotwar/core/internal/support';
import { inputError, UsageError } from '../io/errors.ts';
import { loadRobots } from '../loading/load-robots.ts';
import type { LoadedRobots } from '../loading/loaded.ts';
import { isRobotFile } from './robot-files.ts';

export interface Entrant {
  /** What the command line calls it: a built-in's name, a file, or FILE:TYPE. */
  readonly argument: string;
  readonly typeName: string;
  readonly type: RobotType;
  /** Its chassis, then that of each upgrade. */
  readonly path: readonly TypeSpec[];
  /** Absent for a built-in type. */
  readonly file?: { readonly path: string; readonly robots: LoadedRobots };
}

export function builtInNamed(word: string): string | undefined {
  return Object.keys(BUILT_IN_TYPES).find((name) => name.toLowerCase() === word.toLowerCase());
}

export function builtInEntrant(word: string): Entrant {
  const typeName = builtInNamed(word);
  if (typeName === undefined) {
    const names = Object.keys(BUILT_IN_TYPES);
    const nearest = nearestWord(word, [...names, ...readdirSync('.').filter(isRobotFile)]);
    const hint = nearest ? `did you mean ${nearest}?` : `the types are ${listed(names)}`;
    throw new UsageError(`"${word}" is neither a robot type nor a file; ${hint}`);
  }
  const path = upgradePath(new TypeSpecs().named(typeName));
  return { argument: typeName, typeName, type: path[0]!.type, path };
}

/** The types of a file, less those that are only the upgrade of another. */
function startersOf(path: string, robots: LoadedRobots, wanted: string | undefined): Entrant[] {
  const specs = new TypeSpecs(robots.types);
  const paths = Object.keys(robots.types).map((name) => upgradePath(specs.named(name)));
  const upgrades = new Set(paths.flatMap((each) => each.slice(1)));
  const starters = paths.filter(([first]) => !upgrades.has(first!));
  const chosen = wanted
    ? paths.filter(([first]) => first!.name === wanted)
    : starters.length > 0
      ? starters
      : paths.slice(0, 1);
  if (chosen.length === 0) {
    throw inputError(
      path,
      `it exports no robot ${wanted}`,
      `it exports ${listed(Object.keys(robots.types))}`,
    );
  }
  return chosen.map((each) => {
    const { name, type } = each[0]!;
    const argument = wanted || chosen.length > 1 ? `${path}:${name}` : path;
    return { argument, typeName: name, type, path: each, file: { path, robots } };
  });
}

/** The entrants that one argument names. The caller disposes of their file. */
export async function loadEntrants(word: string, sandbox: boolean): Promise<Entrant[]> {
  const isFile = existsSync(word) || /[./\\]/.test(word);
  if (builtInNamed(word) || !isFile) return [builtInEntrant(word)];
  const [, path = word, wanted] = existsSync(word)
    ? []
    : (/^(.+\.\w+):([^/\\:]+)$/.exec(word) ?? []);
  const robots = await loadRobots([path], { sandbox });
  try {
    return startersOf(path, robots, wanted);
  } catch (error) {
    await robots.dispose();
    throw error instanceof InputError ? error : inputError(path, (error as Error).message);
  }
}

export async function disposeOf(entrants: readonly Entrant[]): Promise<void> {
  for (const robots of new Set(entrants.map(({ file }) => file?.robots))) await robots?.dispose();
}

/** Loads one entrant for each argument, ready to take a seat in the arena. */
export async function seatEntrants(words: readonly string[], sandbox: boolean): Promise<Entrant[]> {
  const seated: Entrant[] = [];
  try {
    for (const word of words) {
      const entrants = await loadEntrants(word, sandbox);
      seated.push(...entrants);
      const [{ file, typeName }] = entrants as [Entrant];
      if (entrants.length > 1) {
        throw inputError(
          word,
          'it exports several robots',
          `choose one, as in ${entrants[0]!.argument}`,
        );
      }
      await file?.robots.prepare(duelScenario([typeName]));
    }
    return seated;
  } catch (error) {
    await disposeOf(seated);
    throw error;
  }
}
