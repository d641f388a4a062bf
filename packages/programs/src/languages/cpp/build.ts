// Compiles a user's files together with one of our kits.
import { join } from 'node:path';
import { cannotRun, CannotRunError } from '../../system/cannot-run.ts';
import { built, CompileFailure, isBuilt, type Recipe } from '../build/cache.ts';
import { compileProblem } from '../build/compile-problem.ts';
import { kitFiles, namesInBuild, type Files } from '../build/sources.ts';
import { findTool, missingTool, type Tool } from '../build/tools.ts';
import {
  ATTEMPTS,
  flagsOf,
  nextAttempt,
  SPARE_HEADERS,
  STANDARD_HEADERS,
  STANDARDS,
  UNDECLARED,
  UNLINKED,
  WINDOWS_HEADER,
  type Attempt,
} from './portability.ts';
import { isSource, type Project } from './sources.ts';
import { hasMain, includesOf, liveCodeOf } from './syntax.ts';

const PROGRAM = process.platform === 'win32' ? 'program.exe' : 'program';
/** Not optimised, as in the courses: a forgotten `return` is then seldom a crash. */
const FLAGS = ['-g1', '-w', '-pthread'];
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
  const chosen = process.env.CXX;
  const tool = findTool(chosen ? [chosen] : ['c++', 'g++', 'clang++']);
  // These tell it where else to look for headers and libraries.
  const { CPATH, CPLUS_INCLUDE_PATH, LIBRARY_PATH } = process.env;
  const identity = [tool?.identity, CPATH, CPLUS_INCLUDE_PATH, LIBRARY_PATH].join(' ');
  if (tool) return { ...tool, identity };
  const hint = chosen
    ? `CXX is ${chosen}`
    : 'install g++ or clang++ (Debian and Ubuntu: apt install g++; macOS: xcode-select --install; Windows: MSYS2), or set CXX to where it is';
  throw missingTool(path, 'a C++ compiler', hint);
}

/** Our own files. They are the same for every user, so they are compiled once. */
interface Kit {
  readonly tool: Tool;
  readonly files: Files;
  readonly objects: readonly string[];
}

function buildKit(path: string, name: string): Kit {
  const tool = findCompiler(path);
  const files = new Map([...kitFiles('cpp/common/'), ...kitFiles(`cpp/${name}/`)]);
  try {
    const objects = [...files.keys()].filter(isSource).map((unit) => {
      const flags = [STANDARDS.usual, ...FLAGS, ...LIST_HEADERS, '-O1', '-I', 'kit'];
      const steps = [[...flags, '-c', unit, '-o', 'kit.o']];
      return join(built({ tool, files, steps }), 'kit.o');
    });
    return { tool, files, objects };
  } catch (failure) {
    if (!(failure instanceof CompileFailure)) throw failure;
    const { message } = compileProblem(failure.message, new Map([[path, '']])).diagnostics[0]!;
    throw cannotRun(path, `${tool.command} cannot build robotwar's own files: ${message}`);
  }
}

function recipeFor(
  kit: Kit,
  project: Project,
  sources: Files,
  attempt: Attempt,
  joining: Joining,
): Recipe {
  const names = namesInBuild(sources);
  const files = new Map([...kit.files, ...SPARE_HEADERS]);
  const ourHeaders = [...files.keys()].map((name) => name.replace(/^\w+\//, ''));
  const known = [...ourHeaders, ...STANDARD_HEADERS];
  for (const [path, text] of sources) {
    files.set(names.get(path)!, project.withExactIncludes(path, text, known));
  }
  const [entry] = sources.keys();
  const units = [...new Set([entry!, ...project.unitsOf(sources)])].map((path, index) => {
    // A file may have a main of its own, for trying it out.
    const isEntry = path === entry;
    const hidesMain = isEntry ? !joining.keepsMain : hasMain(sources.get(path)!);
    const rename = hidesMain ? `#define main users_main_${index}\n` : '';
    const adapter = (isEntry && joining.adapter) || '';
    files.set(`unit${index}.cpp`, `${rename}#include "${names.get(path)}"\n${adapter}`);
    return `unit${index}.cpp`;
  });
  const hasDevice = [...sources.values()].some((text) =>
    liveCodeOf(text).includes('random_device'),
  );
  const headers = ['-I', 'kit', ...(hasDevice ? ['-include', 'kit/robotwar_device.h'] : [])];
  const flags = [...flagsOf(attempt), ...FLAGS, ...FIXED_ADDRESSES, ...headers, ...LIST_HEADERS];
  const steps = [[...flags, ...units, ...kit.objects, '-o', PROGRAM]];
  const { confinement } = project.entry;
  return { tool: kit.tool, files, steps, reads: kit.objects, confinement };
}

/** Code that fails only to link has come further than any that does not compile. */
const errorsIn = (output: string): number =>
  UNLINKED.test(output) ? 0 : output.split(/\berror: /).length;

function problemIn(output: string, sources: Files): Error {
  const problem = compileProblem(output, sources);
  const { message, excerpt = '' } = problem.diagnostics[0]!;
  const lacksLibrary = /No such file|file not found/.test(message) && /include\s*</.test(excerpt);
  if (lacksLibrary) {
    return cannotRun(problem.file, `it needs a library that is not installed here: ${message}`);
  }
  const includes = [...sources.values()].flatMap(includesOf);
  const forWindows = includes.find(({ name }) => WINDOWS_HEADER.test(name))?.name;
  if (!forWindows || process.platform === 'win32' || !UNDECLARED.test(message)) return problem;
  const hint = `if this name is from ${forWindows}, only Windows has it`;
  return new CannotRunError(problem.file, [{ ...problem.diagnostics[0]!, hint }]);
}

/** Builds a file with its helpers, in the first way that works. Throws an `InputError`. */
export function buildProgram(
  project: Project,
  joining: Joining,
): { binary: string; sources: Files } {
  const kit = buildKit(project.entry.path, joining.kit);
  const included = project.gather();
  let withStrays: Files | undefined;
  const sourcesOf = ({ withStrayHelpers }: Attempt): Files =>
    withStrayHelpers ? (withStrays ??= project.gather(project.strayHelpers(included))) : included;
  const recipeOf = (attempt: Attempt): Recipe =>
    recipeFor(kit, project, sourcesOf(attempt), attempt, joining);

  // The attempt with the fewest errors is the nearest to the author's own compiler.
  let nearest: { output: string; sources: Files } | undefined;
  let attempt = ATTEMPTS.find((each) => isBuilt(recipeOf(each))) ?? ATTEMPTS[0];
  while (attempt) {
    const sources = sourcesOf(attempt);
    if (nearest && attempt.withStrayHelpers && sources.size === included.size) break;
    try {
      return { binary: join(built(recipeOf(attempt)), PROGRAM), sources };
    } catch (failure) {
      if (!(failure instanceof CompileFailure)) throw failure;
      const output = failure.message;
      if (!nearest || errorsIn(output) < errorsIn(nearest.output)) nearest = { output, sources };
      attempt = nextAttempt(attempt, output);
    }
  }
  throw problemIn(nearest!.output, nearest!.sources);
}
