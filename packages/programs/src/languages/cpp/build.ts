// Compiles a user's files together with one of our kits.
import { join } from 'node:path';
import { cannotRun, CannotRunError } from '../../system/file-errors.ts';
import { built, CompileFailure, isBuilt, type Recipe } from '../build/cache.ts';
import { compileProblem } from '../build/compile-problem.ts';
import { kitFiles, namesInBuild, type Files } from '../build/sources.ts';
import { findTool, missingTool, type Tool } from '../build/tools.ts';
import * as portability from './portability.ts';
import { isSource, type Project } from './sources.ts';
import { hasMain, includesOf, liveCodeIn } from './syntax.ts';

const PROGRAM = process.platform === 'win32' ? 'program.exe' : 'program';
/** Not optimised, as in the courses: a forgotten `return` is then seldom a crash. */
const FLAGS = ['-std=gnu++17', '-g1', '-w', '-pthread', '-I', 'kit'];
/** A crash's addresses are then those of the file. */
const FIXED_ADDRESSES = process.platform === 'linux' ? ['-no-pie'] : [];
/** Prints the headers that were read, for the cache. */
const LIST_HEADERS = ['-MD', '-MF', '-'];

/** How a user's files are joined to ours. */
export interface Joining {
  /** The folder of our files, below `kit`. It supplies `main`, unless the user's is kept. */
  readonly kit: string;
  readonly keepsMain?: boolean;
  /** Code to compile after the user's file, as a part of it. */
  readonly adapter?: string;
}

function findCompiler(path: string): Tool {
  // All but the first tell it where else to look for headers and libraries.
  const { CXX, CPATH, CPLUS_INCLUDE_PATH, LIBRARY_PATH } = process.env;
  const tool = findTool(CXX ? [CXX] : ['c++', 'g++', 'clang++']);
  const identity = [tool?.identity, CPATH, CPLUS_INCLUDE_PATH, LIBRARY_PATH].join(' ');
  if (tool) return { ...tool, identity };
  const hint =
    'install g++ or clang++ (Debian and Ubuntu: apt install g++; macOS: xcode-select --install; Windows: MSYS2), or set CXX to where it is';
  throw missingTool(path, 'a C++ compiler', CXX ? `CXX is ${CXX}` : hint);
}

/** Our own files are the same for every user, so they are compiled once. Returns the objects. */
function buildKit(path: string, tool: Tool, files: Files): string[] {
  try {
    return [...files.keys()].filter(isSource).map((unit) => {
      const args = [...FLAGS, ...LIST_HEADERS, '-O1', '-c', unit, '-o', 'kit.o'];
      return join(built({ tool, files, args }), 'kit.o');
    });
  } catch (failure) {
    if (!(failure instanceof CompileFailure)) throw failure;
    const { message } = compileProblem(failure.message, new Map([[path, '']])).diagnostics[0]!;
    throw cannotRun(path, `${tool.command} cannot build robotwar's own files: ${message}`);
  }
}

/** The files of a build, and the compiler's arguments that name them. */
function layOut(kit: Files, project: Project, sources: Files, joining: Joining) {
  const names = namesInBuild(sources);
  const files = new Map([...kit, ...portability.SPARE_HEADERS]);
  const ourHeaders = [...files.keys()].map((name) => name.replace(/^\w+\//, ''));
  const known = [...ourHeaders, ...portability.STANDARD_HEADERS];
  for (const [path, text] of sources)
    files.set(names.get(path)!, project.withExactIncludes(path, text, known));
  const paths = new Set([project.entry.path, ...project.unitsOf(sources)]);
  const units = [...paths].map((path, index) => {
    // A file may have a main of its own, for trying it out.
    const hidesMain = index === 0 ? !joining.keepsMain : hasMain(sources.get(path)!);
    const rename = hidesMain ? `#define main users_main_${index}\n` : '';
    const adapter = (index === 0 && joining.adapter) || '';
    files.set(`unit${index}.cpp`, `${rename}#include "${names.get(path)}"\n${adapter}`);
    return `unit${index}.cpp`;
  });
  const hasDevice = liveCodeIn(sources).includes('random_device');
  return { files, units: hasDevice ? ['-include', 'kit/robotwar_device.h', ...units] : units };
}

/** Code that fails only to link has come further than any that does not compile. */
const errorsIn = (output: string): number =>
  portability.UNLINKED.test(output) ? 0 : output.split(/\berror: /).length;

function problemIn(output: string, sources: Files): Error {
  const problem = compileProblem(output, sources);
  const { message, excerpt = '' } = problem.diagnostics[0]!;
  if (/No such file|file not found/.test(message) && /include\s*</.test(excerpt))
    return cannotRun(problem.file, `it needs a library that is not installed here: ${message}`);
  const includes = process.platform === 'win32' ? [] : [...sources.values()].flatMap(includesOf);
  const forWindows = includes.find(({ name }) => /^(conio|windows)\.h$/i.test(name))?.name;
  if (!forWindows || !portability.UNDECLARED.test(message)) return problem;
  const hint = `if this name is from ${forWindows}, only Windows has it`;
  return new CannotRunError(problem.file, [{ ...problem.diagnostics[0]!, hint }]);
}

/** Builds a file with its helpers, in the first way that works. Throws an `InputError`. */
export function buildProgram(
  project: Project,
  joining: Joining,
): { binary: string; sources: Files } {
  const { path, confinement } = project.entry;
  const tool = findCompiler(path);
  const kit = new Map([...kitFiles('cpp/common'), ...kitFiles(`cpp/${joining.kit}`)]);
  const reads = buildKit(path, tool, kit);
  const included = project.gather();
  let withStrays: Files | undefined;

  function recipeOf(attempt: portability.Attempt): Recipe & { sources: Files } {
    const { standard = [], headers = [], types = [], withStrayHelpers } = attempt;
    if (withStrayHelpers) withStrays ??= project.gather(project.strayHelpers(included));
    const sources = withStrayHelpers ? withStrays! : included;
    const { files, units } = layOut(kit, project, sources, joining);
    const flags = [FLAGS, FIXED_ADDRESSES, portability.PORTABLE_FLAGS, standard, headers, types];
    const args = [...flags.flat(), ...LIST_HEADERS, ...units, ...reads, '-o', PROGRAM];
    return { tool, files, args, reads, confinement, sources };
  }

  // The attempt with the fewest errors is the nearest to the author's own compiler.
  let nearest: { output: string; sources: Files } | undefined;
  const earlier = portability.ATTEMPTS.find((each) => isBuilt(recipeOf(each)));
  for (let attempt: portability.Attempt | undefined = earlier ?? {}; attempt;) {
    const { sources, ...recipe } = recipeOf(attempt);
    if (nearest && attempt.withStrayHelpers && sources.size === included.size) break;
    try {
      return { binary: join(built(recipe), PROGRAM), sources };
    } catch (failure) {
      if (!(failure instanceof CompileFailure)) throw failure;
      const output = failure.message;
      if (!nearest || errorsIn(output) < errorsIn(nearest.output)) nearest = { output, sources };
      attempt = portability.nextAttempt(attempt, output);
    }
  }
  throw problemIn(nearest!.output, nearest!.sources);
}
