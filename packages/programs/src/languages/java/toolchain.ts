import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { NoPlayerError } from '@robotwar/core/internal/support';
import { PROGRAM_LIMITS } from '../../process/confinement.ts';
import type { Entry, Role, Runnable } from '../../process/launch.ts';
import { heirsOfAgent, introduce, SHELL_AGENTS } from '../build/agent-class.ts';
import { built, CompileFailure } from '../build/cache.ts';
import { compileProblem } from '../build/compile-problem.ts';
import { codeOf, kitFiles, namesInBuild, textOf, type Files } from '../build/sources.ts';
import { findTool, missingTool, type Tool } from '../build/tools.ts';
import { gatherJava, outlineOf, packageOf, stemOf, typesIn } from './sources.ts';

const COMPILER_FLAGS = ['-J-Duser.language=en', '-encoding', 'UTF-8', '-nowarn', '-proc:none'];
const RUNTIME_FLAGS = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Dfile.encoding=UTF-8',
];
const AGENT_FLAGS = [
  // One identity hash for all, or a HashMap of enums would be in another order on each worker.
  '-XX:+UnlockExperimentalVMOptions',
  '-XX:hashCode=2',
  // For Seeds.java.
  '--add-opens=java.base/java.lang=ALL-UNNAMED',
  '--add-opens=java.base/java.util=ALL-UNNAMED',
  // Classes that are loaded for each world are not worth checking or speeding up each time.
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
  '-Dsun.reflect.inflationThreshold=2147483647',
];
const BASE_CLASS = 'kit/Agent.java';

function findJdk(path: string): { readonly javac: Tool; readonly java: string } {
  const home = process.env.JAVA_HOME;
  const javac = findTool([...(home ? [join(home, 'bin', 'javac')] : []), 'javac']);
  // The compiler's own runtime, since an older one could not run what it builds.
  const java = javac && findTool([join(dirname(realpathSync(javac.command)), 'java'), 'java']);
  if (javac && java) return { javac, java: java.command };
  const hint =
    'install a JDK (Debian and Ubuntu: apt install default-jdk; elsewhere: adoptium.net), or set JAVA_HOME to where it is';
  throw missingTool(path, 'the Java compiler javac', hint);
}

/** Java has no hook for the seed of a `new Random()`, so the build's copy is given one. */
function withSeeds(text: string): string {
  const code = codeOf(text);
  const unseeded =
    /(\bnew +(?:java\.util\.)?(?:Splittable)?Random *\() *(?:System\.(?:currentTimeMillis|nanoTime)\(\) *)?\)/g;
  return text.replace(unseeded, (found, start: string, at: number) =>
    code[at] === ' ' ? found : `${start}robotwar.Seeds.next())`,
  );
}

const hasMain = (text: string): boolean => /\bvoid\s+main\s*\(/.test(codeOf(text));

const HEIR = /\b(abstract\s+)?class\s+([\p{L}\d_$]+)\s+extends\s+(?:[\w.]+\.)?([\p{L}\d_$]+)/gu;

const heirsIn = (text: string) =>
  [...outlineOf(text).matchAll(HEIR)].map(([, isAbstract, name, parent]) => ({
    name: name!,
    parents: [parent!],
    isAbstract,
  }));

/** Adds the base class and seeds to an agent's files, and gives its host's first message. */
function prepareAgent(entry: Entry, sources: Files, files: Map<string, string>) {
  const { path } = entry;
  const classes = [...sources.values()].flatMap(heirsIn);
  const own = heirsIn(sources.get(path)!).filter(({ isAbstract }) => !isAbstract);
  const names = heirsOfAgent(classes).filter((name) => own.some((each) => each.name === name));
  const hint = 'write a class that extends Agent, with getAction';
  if (names.length === 0) throw new NoPlayerError(path, 'it has no agent', hint);
  for (const [name, text] of files) files.set(name, withSeeds(text));
  for (const [name, text] of kitFiles('java/agent')) files.set(name, text);
  const packageName = packageOf(sources.get(path)!);
  if ([...sources.values()].flatMap(typesIn).includes('Agent')) files.delete(BASE_CLASS);
  else if (packageName) files.set(BASE_CLASS, `package ${packageName}; ${files.get(BASE_CLASS)}`);
  return { ...introduce(entry, names, classes), rules: 'uci' };
}

/** Builds a file with the classes that it uses. A robot is a program with a `main` of its own. */
export function prepare(entry: Entry, text: string): Runnable {
  const { path, role, confinement } = entry;
  const hint = 'a robot in Java is a program with a main method';
  if (role === 'robot' && !hasMain(text)) throw new NoPlayerError(path, 'it has no robot', hint);
  const sources = gatherJava(entry, text);
  const files = new Map(
    [...namesInBuild(sources)].map(([file, name]) => [name, sources.get(file)!]),
  );
  const hello = role === 'agent' ? prepareAgent(entry, sources, files) : undefined;
  const main = [packageOf(text), hello?.agent ?? stemOf(path)].filter(Boolean).join('.');
  const start = hello
    ? [...AGENT_FLAGS, 'robotwar.AgentHost', main, JSON.stringify(hello)]
    : [main];
  const { javac, java } = findJdk(path);
  // Left to itself, the runtime takes a share of all the machine's memory, and breaks the limit.
  const heap = confinement ? [`-Xmx${PROGRAM_LIMITS.megabytes / 2}m`] : [];
  const runtime = [...heap, ...RUNTIME_FLAGS];
  try {
    const flags = [...runtime.map((flag) => `-J${flag}`), ...COMPILER_FLAGS, '-cp', '.', '-d', '.'];
    const classes = built({ tool: javac, files, args: [...flags, ...files.keys()], confinement });
    const args = [...runtime, '-cp', classes, ...start];
    return { command: java, args, reads: [classes], blame: basename(path), sources };
  } catch (failure) {
    throw failure instanceof CompileFailure ? compileProblem(failure.message, sources) : failure;
  }
}

export function mayHoldPlayer(path: string, role: Role): boolean {
  const text = textOf(path);
  if (role === 'robot') return hasMain(text);
  return heirsIn(text).some(({ name }) => !SHELL_AGENTS.includes(name));
}
