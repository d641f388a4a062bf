import { basename, join, posix } from 'node:path';
import type { Entry, Runnable } from '../../loading/child/launch.ts';
import { built, CompileFailure, isBuilt, type Recipe } from '../build/cache.ts';
import { compileProblem } from '../build/compile-problem.ts';
import { cppAgent, type CppAgent } from './agent.ts';
import { gatherCpp, isSource, strayHelpers, unitsOf } from './sources.ts';
import { kitFiles, namesInBuild, type Files } from '../build/sources.ts';
import { findCppCompiler, type Tool } from '../build/tools.ts';

const PROGRAM = process.platform === 'win32' ? 'program.exe' : 'program';
/** Not optimised, as in the courses: a forgotten `return` is then seldom a crash. */
const FLAGS = ['-g1', '-w', '-pthread'];
const STANDARD = '-std=gnu++17';
/** The shells' own. Under `using namespace std`, names such as `byte` clash in later ones. */
const OLD_STANDARD = '-std=gnu++11';

/** Our own files for a role. They are the same for every user, so they are compiled once. */
interface Kit {
  readonly tool: Tool;
  readonly files: Files;
  readonly objects: readonly string[];
}

function buildKit({ path, role }: Entry): Kit {
  const tool = findCppCompiler(path);
  const files = kitFiles(`cpp/${role}/`);
  const objects = [...files.keys()].filter(isSource).map((unit) => {
    const steps = [[STANDARD, ...FLAGS, '-O1', '-I', 'kit', '-c', unit, '-o', 'kit.o']];
    return join(built({ tool, files, steps }), 'kit.o');
  });
  return { tool, files, objects };
}

function recipeFor(kit: Kit, sources: Files, standard: string, agent?: CppAgent): Recipe {
  const names = namesInBuild(sources);
  const entry = [...names.values()][0]!;
  const files = new Map(kit.files);
  for (const [path, text] of sources) files.set(names.get(path)!, text);
  let units = unitsOf(sources).map((path) => names.get(path)!);
  if (agent) {
    files.set('agent.cpp', `#include "${entry}"\n${agent.adapter}`);
    units = ['agent.cpp', ...units.filter((unit) => unit !== entry)];
  }
  const flags = [standard, ...FLAGS, ...(agent?.flags ?? [])];
  const includes = ['-iquote', posix.dirname(entry), '-I', 'kit'];
  const steps = [[...flags, ...includes, ...units, ...kit.objects, '-o', PROGRAM]];
  return { tool: kit.tool, files, steps, reads: kit.objects };
}

interface Attempt {
  readonly sources: Files;
  readonly recipe: Recipe;
  /** What the compiler must have said of the first attempt for this one to be worth its time. */
  readonly cures?: RegExp;
}

function firstThatBuilds(attempts: readonly Attempt[]): { folder: string; sources: Files } {
  const done = attempts.find(({ recipe }) => isBuilt(recipe));
  let first: CompileFailure | undefined;
  for (const { sources, recipe, cures } of done ? [done] : attempts) {
    if (first && !cures?.test(first.message)) continue;
    try {
      return { folder: built(recipe), sources };
    } catch (failure) {
      if (!(failure instanceof CompileFailure)) throw failure;
      first ??= failure;
    }
  }
  throw first!;
}

/** Builds a file with the helpers that it includes, and with our own files for its role. */
export function buildCpp(entry: Entry): Runnable {
  const { path, role, confinement } = entry;
  const included = gatherCpp(entry);
  const agent = role === 'agent' ? cppAgent(entry, included) : undefined;
  try {
    const kit = buildKit(entry);
    const attempt = (sources: Files, standard: string, cures?: RegExp): Attempt => ({
      sources,
      cures,
      recipe: { ...recipeFor(kit, sources, standard, agent), confinement },
    });
    const attempts = [attempt(included, STANDARD)];
    if (agent) {
      attempts.push(attempt(included, OLD_STANDARD, /ambiguous|C\+\+17|as const/));
      const strays = strayHelpers(path, included);
      if (strays.length > 0)
        attempts.push(attempt(gatherCpp(entry, strays), STANDARD, /undefined/i));
    }
    const { folder, sources } = firstThatBuilds(attempts);
    const args = agent ? [JSON.stringify(agent.hello)] : [];
    const binary = join(folder, PROGRAM);
    return { command: binary, binary, args, reads: [binary], blame: basename(path), sources };
  } catch (failure) {
    throw failure instanceof CompileFailure ? compileProblem(failure.message, included) : failure;
  }
}
