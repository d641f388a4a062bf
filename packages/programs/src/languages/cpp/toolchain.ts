import { basename } from 'node:path';
import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Entry, Role, Runnable } from '../../process/launch.ts';
import type { Files } from '../build/sources.ts';
import { cppAgent, mayDefineAgent } from './agent.ts';
import { buildProgram } from './build.ts';
import { Project } from './sources.ts';
import { liveCodeOf } from './syntax.ts';

/** Builds a file with the helpers that it includes, and with our own files for its role. */
export function prepare(entry: Entry): Runnable {
  const { path, role } = entry;
  const project = new Project(entry);
  const agent = role === 'agent' ? cppAgent(entry, project.gather()) : undefined;
  if (!agent && !exportsRobot(project.gather())) {
    throw new NoPlayerError(
      path,
      'it exports no robot: write ROBOTWAR_EXPORT(YourClass); after the class',
    );
  }
  const { binary, sources } = buildProgram(project, { kit: role, ...agent });
  const args = agent ? [JSON.stringify(agent.hello)] : [];
  return {
    command: binary,
    binary,
    args,
    reads: [binary],
    env: agent?.env,
    blame: basename(path),
    sources,
  };
}

function exportsRobot(files: Files): boolean {
  // Outside the line that defines it, in a copy of robotwar.h.
  const use = /^(?!\s*#\s*define\s+ROBOTWAR_EXPORT\b).*\bROBOTWAR_EXPORT\b/m;
  return [...files.values()].some((text) => use.test(liveCodeOf(text)));
}

export function mayHoldPlayer(path: string, role: Role): boolean {
  const own = new Project({ path }).ownPart();
  return role === 'agent' ? mayDefineAgent(own) : exportsRobot(own);
}
