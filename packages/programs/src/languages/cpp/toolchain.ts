import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Entry, Launch, Role, Runnable } from '../../process/launch.ts';
import type { Files } from '../build/sources.ts';
import { cppAgent, mayDefineAgent } from './agent.ts';
import { buildProgram } from './build.ts';
import { Project } from './sources.ts';
import { liveCodeIn } from './syntax.ts';

const NO_EXPORT = 'it exports no robot: write ROBOTWAR_EXPORT(YourClass); after the class';
/** A snapshot then holds every library function's address, and nothing that the kernel updates. */
const AGENT_ENV = { LD_BIND_NOW: '1', GLIBC_TUNABLES: 'glibc.pthread.rseq=0' };

/** Outside the line that defines it, in a copy of robotwar.h. */
const exportsRobot = (files: Files): boolean =>
  /^(?!\s*#\s*define\s+ROBOTWAR_EXPORT\b).*\bROBOTWAR_EXPORT\b/m.test(liveCodeIn(files));

/** "MyAI.cpp:12": the innermost of a crash's addresses in the user's code, if addr2line is there. */
function placesIn(binary: string): Launch['placeOf'] {
  const known = new Map<string, string | undefined>();
  return (stack) => {
    const input = stack.map((address) => `${Number(address).toString(16)}\n`).join('');
    if (!known.has(input)) {
      const { stdout } = spawnSync('addr2line', ['-e', binary], { input, timeout: 30_000 });
      known.set(
        input,
        /\/draft-\w+\/(?:\.\/)?src\/(?:.*\/)?(.+:[1-9]\d*)/.exec(String(stdout))?.[1],
      );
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
