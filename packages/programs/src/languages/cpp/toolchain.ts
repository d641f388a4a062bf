import { basename, join } from 'node:path';
import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Entry, Role, Runnable } from '../../process/launch.ts';
import { cannotRun } from '../../system/cannot-run.ts';
import { built, CompileFailure, isBuilt, type Recipe } from '../build/cache.ts';
import { compileProblem } from '../build/compile-problem.ts';
import { codeOf, kitFiles, namesInBuild, type Files } from '../build/sources.ts';
import { findTool, missingTool, type Tool } from '../build/tools.ts';
import { cppAgent, mayDefineAgent, type CppAgent } from './agent.ts';
import {
  ATTEMPTS,
  flagsOf,
  nextAttempt,
  SPARE_HEADERS,
  STANDARDS,
  type Attempt,
} from './portability.ts';
import { hasMain, isSource, Project } from './sources.ts';

const PROGRAM = process.platform === 'win32' ? 'program.exe' : 'program';
/** Not optimised, as in the courses: a forgotten `return` is then seldom a crash. */
const FLAGS = ['-g1', '-w', '-pthread'];

function findCompiler(path: string): Tool {
  const chosen = process.env.CXX;
  const tool = findTool(chosen ? [chosen] : ['c++', 'g++', 'clang++']);
  if (tool) return tool;
  const hint = chosen
    ? `CXX is ${chosen}`
    : 'install g++ or clang++ (Debian and Ubuntu: apt install g++; macOS: xcode-select --install; Windows: MSYS2), or set CXX to where it is';
  throw missingTool(path, 'a C++ compiler', hint);
}

/** Our own files for a role. They are the same for every user, so they are compiled once. */
interface Kit {
  readonly tool: Tool;
  readonly files: Files;
  readonly objects: readonly string[];
}

function buildKit({ path, role }: Entry): Kit {
  const tool = findCompiler(path);
  const files = kitFiles(`cpp/${role}/`);
  try {
    const objects = [...files.keys()].filter(isSource).map((unit) => {
      const steps = [[STANDARDS.usual, ...FLAGS, '-O1', '-I', 'kit', '-c', unit, '-o', 'kit.o']];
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
  agent?: CppAgent,
): Recipe {
  const names = namesInBuild(sources);
  const files = new Map([...kit.files, ...SPARE_HEADERS]);
  const ourHeaders = [...files.keys()].map((name) => name.replace(/^\w+\//, ''));
  for (const [path, text] of sources) {
    files.set(names.get(path)!, project.withExactIncludes(path, text, ourHeaders));
  }
  const [entry] = sources.keys();
  const units = [...new Set([entry!, ...project.unitsOf(sources)])].map((path, index) => {
    // A file may have a main of its own, for trying it out.
    const isEntry = path === entry;
    const rename =
      isEntry || hasMain(sources.get(path)!) ? `#define main users_main_${index}\n` : '';
    const adapter = (isEntry && agent?.adapter) || '';
    files.set(`unit${index}.cpp`, `${rename}#include "${names.get(path)}"\n${adapter}`);
    return `unit${index}.cpp`;
  });
  const flags = [...flagsOf(attempt), ...FLAGS, ...(agent?.flags ?? []), '-I', 'kit'];
  const steps = [[...flags, ...units, ...kit.objects, '-o', PROGRAM]];
  return { tool: kit.tool, files, steps, reads: kit.objects };
}

const errorsIn = (output: string): number => output.split(/\berror: /).length;

function problemIn(output: string, sources: Files): Error {
  const problem = compileProblem(output, sources);
  const { message, excerpt = '' } = problem.diagnostics[0]!;
  const lacksLibrary = /No such file|file not found/.test(message) && /include\s*</.test(excerpt);
  if (!lacksLibrary) return problem;
  return cannotRun(problem.file, `it needs a library that is not installed here: ${message}`);
}

/** Builds a file with the helpers that it includes, and with our own files for its role. */
export function prepare(entry: Entry): Runnable {
  const { path, role, confinement } = entry;
  const project = new Project(entry);
  const included = project.gather();
  const agent = role === 'agent' ? cppAgent(entry, included) : undefined;
  if (!agent && !exportsRobot(included)) {
    throw new NoPlayerError(
      path,
      'it exports no robot: write ROBOTWAR_EXPORT(YourClass); after the class',
    );
  }
  const kit = buildKit(entry);
  let withStrays: Files | undefined;
  const sourcesOf = ({ withStrayHelpers }: Attempt): Files =>
    withStrayHelpers ? (withStrays ??= project.gather(project.strayHelpers(included))) : included;
  const recipeOf = (attempt: Attempt): Recipe => ({
    ...recipeFor(kit, project, sourcesOf(attempt), attempt, agent),
    confinement,
  });

  // The attempt with the fewest errors is the nearest to the author's own compiler.
  let nearest: { output: string; sources: Files } | undefined;
  let attempt = ATTEMPTS.find((each) => isBuilt(recipeOf(each))) ?? ATTEMPTS[0];
  while (attempt) {
    const sources = sourcesOf(attempt);
    if (nearest && attempt.withStrayHelpers && sources.size === included.size) break;
    try {
      const binary = join(built(recipeOf(attempt)), PROGRAM);
      const args = agent ? [JSON.stringify(agent.hello)] : [];
      return { command: binary, binary, args, reads: [binary], blame: basename(path), sources };
    } catch (failure) {
      if (!(failure instanceof CompileFailure)) throw failure;
      const output = failure.message;
      if (!nearest || errorsIn(output) < errorsIn(nearest.output)) nearest = { output, sources };
      attempt = nextAttempt(attempt, output);
    }
  }
  throw problemIn(nearest!.output, nearest!.sources);
}

function exportsRobot(files: Files): boolean {
  // Outside the line that defines it, in a copy of robotwar.h.
  const use = /^(?!\s*#\s*define\s+ROBOTWAR_EXPORT\b).*\bROBOTWAR_EXPORT\b/m;
  return [...files.values()].some((text) => use.test(codeOf(text)));
}

export function mayHoldPlayer(path: string, role: Role): boolean {
  const own = new Project({ path, role }).ownPart();
  return role === 'agent' ? mayDefineAgent(own) : exportsRobot(own);
}
