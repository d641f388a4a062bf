import { sandboxedRobots, trustedRobots } from '@robotwar/sandbox';
import type { LoadedRobots } from './load-robots.ts';
import { nodeHost, readProgram, sourcesOf } from './source-files.ts';

const nothingToDo = (): Promise<void> => Promise.resolve();

export async function loadRobotFile(path: string, sandbox: boolean): Promise<LoadedRobots> {
  const program = readProgram(path, sandbox);
  const robots = sandbox
    ? await sandboxedRobots(program)
    : { ...trustedRobots(program, nodeHost(program)), prepare: nothingToDo };
  return { ...robots, sources: sourcesOf(program), dispose: nothingToDo };
}
