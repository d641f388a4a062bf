import { existsSync, readdirSync } from 'node:fs';
import { InputError, type RobotType } from '@robotwar/core';
import { duelScenario } from '@robotwar/core/internal/contests';
import { TypeSpecs, upgradePath, type TypeSpec } from '@robotwar/core/internal/engine';
import { BUILT_IN_TYPES, yieldsName } from '@robotwar/core/internal/robots';
import { inputError, listed, nearestWord, UsageError } from '@robotwar/core/internal/support';
import { buildsOn } from '@robotwar/sandbox';
import { fileChoice, isCode } from './file-kinds.ts';
import { checkExported, loadRobots } from './load-robots.ts';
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

function entrantOf(spec: TypeSpec): Entrant {
  const { name, type } = spec;
  return { argument: name, typeName: name, type, stages: upgradePath(spec), buildsOn: [] };
}

export function builtInEntrant(word: string): Entrant {
  const typeName = builtInName(word);
  if (typeName === undefined) {
    const names = Object.keys(BUILT_IN_TYPES);
    const nearest = nearestWord(word, [...names, ...readdirSync('.').filter(isCode)]);
    const hint = nearest ? `did you mean ${nearest}?` : `the types are ${listed(names)}`;
    throw new UsageError(`"${word}" is neither a robot type nor a file; ${hint}`);
  }
  return entrantOf(new TypeSpecs().named(typeName));
}

/** The types of a file, less those that are only the upgrade of another. */
function entrantsOf(path: string, robots: LoadedRobots, wanted: string | undefined): Entrant[] {
  checkExported(path, robots, wanted);
  const specs = new TypeSpecs(robots.types);
  const all = Object.keys(robots.types).map((name) => specs.named(name));
  const leadsTo = (other: TypeSpec, spec: TypeSpec): boolean =>
    upgradePath(other).includes(spec, 1) ||
    (other !== spec && other.startsWith.some(({ name }) => name === spec.name));
  const chosen = all.filter((spec) =>
    wanted ? spec.name === wanted : !all.some((other) => leadsTo(other, spec)),
  );
  return (chosen.length > 0 ? chosen : all.slice(0, 1)).map((spec) => ({
    ...entrantOf(spec),
    argument: wanted || chosen.length > 1 ? `${path}:${spec.name}` : path,
    buildsOn: buildsOn(spec.type),
    file: { path, robots },
  }));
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
      const [{ file, typeName, argument }] = entrants as [Entrant];
      if (entrants.length > 1)
        throw inputError(word, 'it exports several robots', `choose one, as in ${argument}`);
      await file?.robots.prepare(duelScenario(new Array<string>(seats).fill(typeName)));
    }
    return prepared;
  } catch (error) {
    await disposeEntrants(prepared);
    throw error;
  }
}
