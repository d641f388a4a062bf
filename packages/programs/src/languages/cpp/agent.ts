import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Entry } from '../../process/launch.ts';
import { ancestorsOf, chooseAgent, heirsOfAgent, SHELL_AGENTS } from '../build/agent-class.ts';
import type { Files } from '../build/sources.ts';
import { agentsDefinedIn, classesIn, includesOf, liveCodeOf, type CppClass } from './syntax.ts';

/** What turns a user's C++ into a program that plays its agent. */
export interface CppAgent {
  /** Code to compile after the user's file, as a part of it. */
  readonly adapter: string;
  readonly env: Readonly<Record<string, string>>;
  /** The host's first message. */
  readonly hello: object;
}

const codeIn = (sources: Files): string => [...sources.values()].map(liveCodeOf).join('\n');

const ownClassesIn = (sources: Files): CppClass[] =>
  [...sources.values()].flatMap(classesIn).filter(({ name }) => !SHELL_AGENTS.includes(name));

/** Holder's simulator has an agent in C++ that only passes each call on to PyAgent.py. */
function isBridgeToPython(sources: Files): boolean {
  const [entry] = sources.values();
  return includesOf(entry!).some(({ name }) => /(^|\/)Python\.h$/.test(name));
}

/** Whether a file, with the headers that are its own, may define an agent. */
export function mayDefineAgent(own: Files): boolean {
  if (isBridgeToPython(own)) return false;
  const code = codeIn(own);
  const hasMethod = /\w\s+Process\s*\([^(){};]*\)[\s\w]*\{/.test(code);
  const defined = agentsDefinedIn(code).filter((name) => !SHELL_AGENTS.includes(name));
  return (
    hasMethod || defined.length > 0 || ownClassesIn(own).some(({ parents }) => parents.length > 0)
  );
}

/** Finds an agent for UC Irvine's shell or for Holder's simulator. Throws an `InputError`. */
export function cppAgent(entry: Entry, sources: Files): CppAgent {
  if (isBridgeToPython(sources)) {
    throw new NoPlayerError(
      entry.path,
      'it has no agent, and only starts Python',
      'give the .py file',
    );
  }
  const code = codeIn(sources);
  const classes = ownClassesIn(sources);
  const lineage = classes.flatMap(({ name, parents }) =>
    parents.map((each) => [name, each] as const),
  );
  const own = heirsOfAgent(lineage);
  const isUci = /\bgetAction\s*\(/.test(code) && own.length > 0;
  const isHolder = /\bProcess\s*\(/.test(code) && /\bAgent\b/.test(code);
  if (!isUci && !isHolder) {
    const hint =
      'write a class MyAI : public Agent with getAction, or a class Agent with Process, and keep its header beside it';
    throw new NoPlayerError(entry.path, 'it has no agent', hint);
  }
  const { name, others } = chooseAgent(entry, isUci ? own : ['Agent']);
  const fullName = classes.find((each) => each.name === name)?.fullName ?? name;
  return {
    adapter: `#define ROBOTWAR_AGENT ${fullName}\n#include <robotwar_${isUci ? 'uci' : 'holder'}.h>\n`,
    // A snapshot then holds every library function's address, and nothing that the kernel updates.
    env: { LD_BIND_NOW: '1', GLIBC_TUNABLES: 'glibc.pthread.rseq=0' },
    hello: {
      protocol: 2,
      agent: name,
      others,
      buildsOn: ancestorsOf(name, lineage),
      rules: isUci ? 'uci' : 'textbook',
      gameOver: !isUci,
    },
  };
}
