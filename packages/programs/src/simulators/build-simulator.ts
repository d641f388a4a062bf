import { readdirSync } from 'node:fs';
import { join, parse, relative, sep } from 'node:path';
import { InputError } from '@robotwar/core';
import { NoPlayerError } from '@robotwar/core/internal/support';
import { textOf, type Files } from '../languages/build/sources.ts';
import { buildProgram } from '../languages/cpp/build.ts';
import { isSource, Project } from '../languages/cpp/sources.ts';
import { hasMain } from '../languages/cpp/syntax.ts';
import type { Confinement } from '../process/launch.ts';
import { isFolder } from '../system/paths.ts';

export { isSource as isCppSource };

const DEEPEST = 6;
const MOST_TRIED = 3;
/** Build tools leave programs of their own there. */
const PASSED_OVER = /^(\.|__MACOSX$|CMakeFiles$|node_modules$)/;

export interface Simulator {
  /** The file with `main`. */
  readonly entry: string;
  readonly binary: string;
  readonly sources: Files;
  /** Further files with a `main`, which were left out. */
  readonly others: readonly string[];
}

function sourcesIn(folder: string, depth = 0): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !PASSED_OVER.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return depth < DEEPEST ? sourcesIn(path, depth + 1) : [];
      return entry.isFile() && isSource(path) ? [path] : [];
    })
    .sort();
}

/** A whole simulator may keep a header's source file anywhere in its folder. */
class WholeProject extends Project {
  helpers: readonly string[] = [];

  override strayHelpers(sources: Files): string[] {
    const found = super.strayHelpers(sources);
    const stemOf = (path: string): string => parse(path).name.toLowerCase();
    const known = [...sources.keys(), ...found];
    const wanted = new Set(known.map(stemOf));
    for (const path of known.filter(isSource)) wanted.delete(stemOf(path));
    return [...found, ...this.helpers.filter((path) => wanted.delete(stemOf(path)))];
  }
}

/**
 * Builds a C++ file, or the program in a folder. Of several, it prefers one that prints a trace,
 * then one named `main`. Throws an `InputError`, or a `NoPlayerError` if there is no program.
 */
export function buildSimulator(
  path: string,
  confinement?: Confinement,
  mayBeMain: (path: string) => boolean = () => true,
): Simulator {
  const all = isFolder(path) ? sourcesIn(path) : [path];
  const mains = isFolder(path) ? all.filter((each) => hasMain(textOf(each))) : all;
  if (!mains.some(mayBeMain)) throw new NoPlayerError(path, 'no C++ file here has a main function');
  const projects = mains.filter(mayBeMain).map((entry) => {
    const project = new WholeProject({ path: entry, confinement });
    project.helpers = all.filter((each) => !mains.includes(each));
    const sources = project.gather(project.strayHelpers(project.gather()));
    const isNamed = /^main$/i.test(parse(entry).name);
    const depth = relative(path, entry).split(sep).length;
    const hasTrace = [...sources.values()].some((text) => text.includes('@field'));
    const rank = 100 * Number(hasTrace) + 10 * Number(isNamed) - depth;
    return { entry, project, rank };
  });

  let firstFailure: InputError | undefined;
  const likeliest = projects.sort((a, b) => b.rank - a.rank).slice(0, MOST_TRIED);
  for (const { entry, project, rank } of likeliest) {
    // A draft without a trace must not stand in for a simulator that does not build.
    if (firstFailure && likeliest[0]!.rank - rank > 50) break;
    try {
      const built = buildProgram(project, { kit: 'simulator', keepsMain: true });
      return { entry, ...built, others: mains.filter((each) => !built.sources.has(each)) };
    } catch (failure) {
      if (!(failure instanceof InputError)) throw failure;
      firstFailure ??= failure;
    }
  }
  throw firstFailure!;
}
