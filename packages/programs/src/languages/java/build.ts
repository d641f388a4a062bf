import { basename } from 'node:path';
import { inputError } from '@robotwar/core/internal/support';
import { PROGRAM_LIMITS } from '../../process/confinement.ts';
import type { Entry, Runnable } from '../../loading/child/launch.ts';
import { chooseAgent, heirsOfAgent, type AgentChoice } from '../build/agent-class.ts';
import { built, CompileFailure } from '../build/cache.ts';
import { compileProblem } from '../build/compile-problem.ts';
import { gatherJava, outlineOf, packageOf, stemOf, typesIn } from './sources.ts';
import { codeOf, kitFiles, namesInBuild, type Files } from '../build/sources.ts';
import { findJdk } from '../build/tools.ts';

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

/** Java has no hook for the seed of a `new Random()`, so the build's copy is given one. */
function withSeeds(text: string): string {
  const code = codeOf(text);
  const unseeded =
    /(\bnew +(?:java\.util\.)?(?:Splittable)?Random *\() *(?:System\.(?:currentTimeMillis|nanoTime)\(\) *)?\)/g;
  return text.replace(unseeded, (found, start: string, at: number) =>
    code[at] === ' ' ? found : `${start}robotwar.Seeds.next())`,
  );
}

function findAgent(entry: Entry, sources: Files): AgentChoice {
  const declaration =
    /\b(abstract\s+)?class\s+([\p{L}\d_$]+)\s+extends\s+(?:[\w.]+\.)?([\p{L}\d_$]+)/gu;
  const classes = [...sources.values()].flatMap((text) => [
    ...outlineOf(text).matchAll(declaration),
  ]);
  const concrete = classes.filter(([, isAbstract]) => !isAbstract).map(([, , name]) => name);
  const own = typesIn(sources.get(entry.path)!);
  const names = heirsOfAgent(classes.map(([, , name, parent]) => [name!, parent!])).filter(
    (name) => own.includes(name) && concrete.includes(name),
  );
  if (names.length > 0) return chooseAgent(entry, names);
  throw inputError(
    entry.path,
    'it has no agent',
    'write a class that extends Agent, with getAction',
  );
}

/** Builds a file with the classes that it uses. A robot is a program with a `main` of its own. */
export function buildJava(entry: Entry): Runnable {
  const { path, role, confinement } = entry;
  const sources = gatherJava(entry);
  const { javac, java } = findJdk(path);
  const packageName = packageOf(sources.get(path)!);
  const fullName = (name: string): string => (packageName ? `${packageName}.${name}` : name);
  const files = kitFiles(`java/${role}/`);
  for (const [file, name] of namesInBuild(sources)) {
    files.set(name, role === 'agent' ? withSeeds(sources.get(file)!) : sources.get(file)!);
  }
  let start = [fullName(stemOf(path))];
  if (role === 'agent') {
    const { name, others } = findAgent(entry, sources);
    const hello = JSON.stringify({ protocol: 2, agent: name, others, rules: 'uci' });
    files.set('hello.json', hello);
    start = [...AGENT_FLAGS, 'robotwar.AgentHost', fullName(name)];
    if ([...sources.values()].flatMap(typesIn).includes('Agent')) files.delete(BASE_CLASS);
    else if (packageName) files.set(BASE_CLASS, `package ${packageName}; ${files.get(BASE_CLASS)}`);
  }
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
