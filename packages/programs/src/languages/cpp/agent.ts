import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Entry } from '../../process/launch.ts';
import { heirsOfAgent, introduce, SHELL_AGENTS } from '../build/agent-class.ts';
import type { Files } from '../build/sources.ts';
import { agentsDefinedIn, classesIn, includesOf, liveCodeIn } from './syntax.ts';

const isOwn = (name: string): boolean => !SHELL_AGENTS.includes(name);

const ownClassesIn = (sources: Files) =>
  [...sources.values()].flatMap(classesIn).filter(({ name }) => isOwn(name));

/** Holder's simulator has an agent in C++ that only passes each call on to PyAgent.py. */
const isBridgeToPython = ([entry]: Files): boolean =>
  includesOf(entry![1]).some(({ name }) => /(^|\/)Python\.h$/.test(name));

/** Whether a file, with the headers that are its own, may define an agent. */
export function mayDefineAgent(own: Files): boolean {
  const code = liveCodeIn(own);
  const hasMethod = /\w\s+Process\s*\([^(){};]*\)[\s\w]*\{/.test(code);
  const hasHeir = ownClassesIn(own).some(({ parents }) => parents.length > 0);
  return !isBridgeToPython(own) && (hasMethod || hasHeir || agentsDefinedIn(code).some(isOwn));
}

/**
 * Finds an agent for UC Irvine's shell or for Holder's simulator, and gives the code that joins it
 * to our host, and the host's first message. Throws an `InputError`.
 */
export function cppAgent(entry: Entry, sources: Files): { adapter: string; hello: object } {
  const { path } = entry;
  if (isBridgeToPython(sources))
    throw new NoPlayerError(path, 'it has no agent, and only starts Python', 'give the .py file');
  const code = liveCodeIn(sources);
  const classes = ownClassesIn(sources);
  const heirs = heirsOfAgent(classes);
  const isUci = /\bgetAction\s*\(/.test(code) && heirs.length > 0;
  if (!isUci && !(/\bProcess\s*\(/.test(code) && /\bAgent\b/.test(code))) {
    const hint =
      'write a class MyAI : public Agent with getAction, or a class Agent with Process, and keep its header beside it';
    throw new NoPlayerError(path, 'it has no agent', hint);
  }
  const hello = introduce(entry, isUci ? heirs : ['Agent'], classes);
  const fullName = classes.find(({ name }) => name === hello.agent)?.fullName ?? hello.agent;
  return {
    adapter: `#define ROBOTWAR_AGENT ${fullName}\n#include <robotwar_${isUci ? 'uci' : 'holder'}.h>\n`,
    hello: { ...hello, rules: isUci ? 'uci' : 'textbook', gameOver: !isUci },
  };
}
