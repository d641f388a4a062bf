import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { NoPlayerError } from '@robotwar/core/internal/support';
import { PROGRAM_LIMITS } from '../../process/confinement.ts';
import type { Entry, Role, Runnable } from '../../process/launch.ts';
import {
  ancestorsOf,
  chooseAgent,
  heirsOfAgent,
  SHELL_AGENTS,
  type AgentChoice,
} from '../build/agent-class.ts';
import { built, CompileFailure } from '../build/cache.ts';
import { compileProblem } from '../build/compile-problem.ts';
import { gatherJava, outlineOf, packageOf, stemOf, typesIn } from './sources.ts';
import { codeOf, kitFiles, namesInBuild, textOf, type Files } from '../build/sources.ts';
import { findTool, missingTool, type Tool } from '../build/tools.ts';

const COMPILER_FLAGS = ['-J-Duser.language=en', '-J-XX:TieredStopAtLevel=1', '-encoding', 'UTF-8'];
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

function findAgent(entry: Entry, sources: Files): AgentChoice & { buildsOn: string[] } {
  const declaration =
    /\b(abstract\s+)?class\s+([\p{L}\d_$]+)\s+extends\s+(?:[\w.]+\.)?([\p{L}\d_$]+)/gu;
  const classes = [...sources.values()].flatMap((text) => [
    ...outlineOf(text).matchAll(declaration),
  ]);
  const concrete = classes.filter(([, isAbstract]) => !isAbstract).map(([, , name]) => name);
  const own = typesIn(sources.get(entry.path)!);
  const lineage = classes.map(([, , name, parent]) => [name!, parent!] as const);
  const names = heirsOfAgent(lineage).filter(
    (name) => own.includes(name) && concrete.includes(name),
  );
  if (names.length > 0) {
    const choice = chooseAgent(entry, names);
    return { ...choice, buildsOn: ancestorsOf(choice.name, lineage) };
  }
  throw new NoPlayerError(
    entry.path,
    'it has no agent',
    'write a class that extends Agent, with getAction',
  );
}

/** Builds a file with the classes that it uses. A robot is a program with a `main` of its own. */
export function prepare(entry: Entry): Runnable {
  const { path, role, confinement } = entry;
  const sources = gatherJava(entry);
  if (role === 'robot' && !mayHoldPlayer(path, role)) {
    throw new NoPlayerError(
      path,
      'it has no robot',
      'a robot in Java is a program with a main method',
    );
  }
  const packageName = packageOf(sources.get(path)!);
  const fullName = (name: string): string => (packageName ? `${packageName}.${name}` : name);
  const files = kitFiles(`java/${role}/`);
  for (const [file, name] of namesInBuild(sources)) {
    files.set(name, role === 'agent' ? withSeeds(sources.get(file)!) : sources.get(file)!);
  }
  let start = [fullName(stemOf(path))];
  if (role === 'agent') {
    const { name, others, buildsOn } = findAgent(entry, sources);
    const hello = JSON.stringify({ protocol: 2, agent: name, others, buildsOn, rules: 'uci' });
    files.set('hello.json', hello);
    start = [...AGENT_FLAGS, 'robotwar.AgentHost', fullName(name)];
    if ([...sources.values()].flatMap(typesIn).includes('Agent')) files.delete(BASE_CLASS);
    else if (packageName) files.set(BASE_CLASS, `package ${packageName}; ${files.get(BASE_CLASS)}`);
  }
  const { javac, java } = findJdk(path);
  try {
    const units = [...files.keys()].filter((name) => /\.java$/i.test(name));
    // Left to itself, the runtime takes a share of all the machine's memory, and breaks the limit.
    const heap = confinement ? [`-Xmx${PROGRAM_LIMITS.megabytes / 2}m`, '-XX:+UseSerialGC'] : [];
    const flags = [...heap.map((flag) => `-J${flag}`), ...COMPILER_FLAGS];
    const steps = [[...flags, '-nowarn', '-proc:none', '-cp', '.', '-d', '.', ...units]];
    const classes = built({ tool: javac, files, steps, confinement });
    const args = [...heap, ...RUNTIME_FLAGS, '-cp', classes, ...start];
    return { command: java, args, reads: [classes], blame: basename(path), sources };
  } catch (failure) {
    throw failure instanceof CompileFailure ? compileProblem(failure.message, sources) : failure;
  }
}

export function mayHoldPlayer(path: string, role: Role): boolean {
  const text = textOf(path);
  if (role === 'robot') return /\bvoid\s+main\s*\(/.test(codeOf(text));
  const heirs = outlineOf(text).matchAll(/\bclass\s+(\S+)\s+extends\b/g);
  return [...heirs].some(([, name]) => !SHELL_AGENTS.includes(name!));
}
