import { sandboxedRobots, trustedRobots } from '@robotwar/sandbox';
import { loadChildRobots } from './child/child-robots.ts';
import { isChildProgram } from './file-kinds.ts';
import type { LoadedRobots } from './loaded.ts';
import { readProgram, sourcesOf } from './source-files.ts';
import { nodeHost } from './trusted/node-host.ts';

const nothingToDo = (): Promise<void> => Promise.resolve();

export async function loadRobotFile(path: string, sandbox: boolean): Promise<LoadedRobots> {
  if (isChildProgram(path)) return loadChildRobots(path, sandbox);
  const program = readProgram(path, sandbox);
  const robots = sandbox
    ? await sandboxedRobots(program)
    : { ...trustedRobots(program, nodeHost(program)), prepare: nothingToDo };
  return { ...robots, sources: sourcesOf(program), dispose: nothingToDo };
}
