import { existsSync, readdirSync } from 'node:fs';
import { InputError, type RobotType } from '@robotwar/core';
import { duelScenario } from '@robotwar/core/internal/contests';
import { TypeSpecs, upgradePath, type TypeSpec } from '@robotwar/core/internal/engine';
import { BUILT_IN_TYPES, yieldsName } from '@robotwar/core/internal/robots';
import { inputError, listed, nearestWord, UsageError } from '@robotwar/core/internal/support';
import { buildsOn } from '@robotwar/sandbox';
import { fileChoice } from './file-choice.ts';
import { isCode } from './file-kinds.ts';
import { loadRobots } from './load-robots.ts';
import type { LoadedRobots, LoadOptions } from './loaded.ts';

export interface Entrant {
  /** What the command line calls it: a built-in's name, a file, or FILE:TYPE. */
  readonly argument: string;
  readonly typeName: string;
  readonly type: RobotType;
  /** Its chassis, then that of each upgrade. */
  readonly stages: readonly TypeSpec[];
  /** The classes that a file's robot extends, nearest first. */
  readonly buildsOn: readonly string[];
  /** Absent for a built-in type. */
  readonly file?: { readonly path: string; readonly robots: LoadedRobots };
}

export function builtInName(word: string): string | undefined {
  const name = Object.keys(BUILT_IN_TYPES).find(
    (each) => each.toLowerCase() === word.toLowerCase(),
  );
  return name !== undefined && yieldsName(name) && existsSync(word) ? undefined : name;
}

export function builtInEntrant(word: string): Entrant {
  const typeName = builtInName(word);
  if (typeName === undefined) {
    const names = Object.keys(BUILT_IN_TYPES);
    const nearest = nearestWord(word, [...names, ...readdirSync('.').filter(isCode)]);
    const hint = nearest ? `did you mean ${nearest}?` : `the types are ${listed(names)}`;
    throw new UsageError(`"${word}" is neither a robot type nor a file; ${hint}`);
  }
  const stages = upgradePath(new TypeSpecs().named(typeName));
  return { argument: typeName, typeName, type: stages[0]!.type, stages, buildsOn: [] };
}

/** The types of a file, less those that are only the upgrade of another. */
function entrantsOf(path: string, robots: LoadedRobots, wanted: string | undefined): Entrant[] {
  const specs = new TypeSpecs(robots.types);
  const paths = Object.keys(robots.types).map((name) => upgradePath(specs.named(name)));
  const upgrades = new Set(paths.flatMap((each) => each.slice(1)));
  const isHeld = ({ name }: TypeSpec): boolean =>
    paths.some(
      ([other]) => other!.name !== name && other!.startsWith.some((held) => held.name === name),
    );
  const firstStages = paths.filter(([first]) => !upgrades.has(first!) && !isHeld(first!));
  const chosen = wanted
    ? paths.filter(([first]) => first!.name === wanted)
    : firstStages.length > 0
      ? firstStages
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
    return {
      argument,
      typeName: name,
      type,
      stages: each,
      buildsOn: buildsOn(type),
      file: { path, robots },
    };
  });
}

/** Whether an argument is meant as a file, rather than as a built-in type. */
export function namesFile(word: string): boolean {
  return !builtInName(word) && (existsSync(word) || /[./\\]/.test(word));
}

/** The entrants that one argument names. The caller disposes of their file. */
export async function loadEntrants(word: string, options: LoadOptions): Promise<Entrant[]> {
  if (!namesFile(word)) return [builtInEntrant(word)];
  const { path, className: wanted } = fileChoice(word);
  const robots = await loadRobots([path], options);
  try {
    return entrantsOf(path, robots, wanted);
  } catch (error) {
    await robots.dispose();
    throw error instanceof InputError ? error : inputError(path, (error as Error).message);
  }
}

export async function disposeEntrants(entrants: readonly Entrant[]): Promise<void> {
  for (const robots of new Set(entrants.map(({ file }) => file?.robots))) await robots?.dispose();
}

/** Loads one entrant for each argument, ready to take `seats` seats in a game. */
export async function prepareEntrants(
  words: readonly string[],
  options: LoadOptions,
  seats = 1,
): Promise<Entrant[]> {
  const prepared: Entrant[] = [];
  try {
    for (const word of words) {
      const entrants = await loadEntrants(word, options);
      prepared.push(...entrants);
      const [{ file, typeName }] = entrants as [Entrant];
      if (entrants.length > 1) {
        throw inputError(
          word,
          'it exports several robots',
          `choose one, as in ${entrants[0]!.argument}`,
        );
      }
      await file?.robots.prepare(duelScenario(new Array<string>(seats).fill(typeName)));
    }
    return prepared;
  } catch (error) {
    await disposeEntrants(prepared);
    throw error;
  }
}
