import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Entry, Launch, Role, Runnable } from '../../process/launch.ts';
import { heirsOfAgent, introduce, SHELL_AGENTS } from '../build/agent-class.ts';
import type { Files } from '../build/sources.ts';
import { buildProgram } from './build.ts';
import { Project } from './sources.ts';
import { agentsDefinedIn, classesIn, includesOf, liveCodeIn } from './syntax.ts';

const NO_EXPORT = 'it exports no robot: write ROBOTWAR_EXPORT(YourClass); after the class';
/** A snapshot then holds every library function's address, and nothing that the kernel updates. */
const AGENT_ENV = { LD_BIND_NOW: '1', GLIBC_TUNABLES: 'glibc.pthread.rseq=0' };
const OWN_PLACE = /\/draft-\w+\/(?:\.\/)?src\/(?:.*\/)?(.+:[1-9]\d*)/;

/** Outside the line that defines it, in a copy of robotwar.h. */
const exportsRobot = (files: Files): boolean =>
  /^(?!\s*#\s*define\s+ROBOTWAR_EXPORT\b).*\bROBOTWAR_EXPORT\b/m.test(liveCodeIn(files));

const isOwn = (name: string): boolean => !SHELL_AGENTS.includes(name);

const ownClassesIn = (sources: Files) =>
  [...sources.values()].flatMap(classesIn).filter(({ name }) => isOwn(name));

/** Holder's simulator has an agent in C++ that only passes each call on to PyAgent.py. */
const isBridgeToPython = ([entry]: Files): boolean =>
  includesOf(entry![1]).some(({ name }) => /(^|\/)Python\.h$/.test(name));

/** Whether a file, with the headers that are its own, may define an agent. */
function mayDefineAgent(own: Files): boolean {
  const code = liveCodeIn(own);
  const hasMethod = /\w\s+Process\s*\([^(){};]*\)[\s\w]*\{/.test(code);
  const hasHeir = ownClassesIn(own).some(({ parents }) => parents.length > 0);
  return !isBridgeToPython(own) && (hasMethod || hasHeir || agentsDefinedIn(code).some(isOwn));
}

/**
 * Finds an agent for UC Irvine's shell or for Holder's simulator, and gives the code that joins it
 * to our host, and the host's first message. Throws an `InputError`.
 */
function cppAgent(entry: Entry, sources: Files): { adapter: string; hello: object } {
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

/** "MyAI.cpp:12": the innermost of a crash's addresses in the user's code, if addr2line is there. */
function placesIn(binary: string): Launch['placeOf'] {
  const known = new Map<string, string | undefined>();
  return (stack) => {
    const input = stack.map((address) => `${Number(address).toString(16)}\n`).join('');
    if (!known.has(input)) {
      const { stdout } = spawnSync('addr2line', ['-e', binary], { input, timeout: 30_000 });
      known.set(input, OWN_PLACE.exec(String(stdout))?.[1]);
    }
    return known.get(input);
  };
}

/** Builds a file with the helpers that it includes, and with our own files for its role. */
export function prepare(entry: Entry): Runnable {
  const { path, role } = entry;
  const project = new Project(entry);
  const agent = role === 'agent' ? cppAgent(entry, project.gather()) : undefined;
  if (!agent && !exportsRobot(project.gather())) throw new NoPlayerError(path, NO_EXPORT);
  const { binary, sources } = buildProgram(project, { kit: role, adapter: agent?.adapter });
  const start = agent ? { args: [JSON.stringify(agent.hello)], env: AGENT_ENV } : { args: [] };
  const faults = { placeOf: placesIn(binary), blame: basename(path) };
  return { command: binary, reads: [binary], ...start, ...faults, sources };
}

export function mayHoldPlayer(path: string, role: Role): boolean {
  const own = new Project({ path }).ownPart();
  return role === 'agent' ? mayDefineAgent(own) : exportsRobot(own);
}
