import { sandboxedRobots, trustedRobots } from '@robotwar/sandbox';
import { loadChildRobots } from './child/child-robots.ts';
import { isChildProgram } from './file-kinds.ts';
import type { LoadedRobots, LoadOptions } from './loaded.ts';
import { readProgram, sourcesOf } from './source-files.ts';
import { nodeHost } from './trusted/node-host.ts';

const nothingToDo = (): Promise<void> => Promise.resolve();

export async function loadRobotFile(path: string, options: LoadOptions): Promise<LoadedRobots> {
  if (isChildProgram(path)) return loadChildRobots(path, options);
  const { sandbox, pool, images } = options;
  const program = readProgram(path, 'robot', options);
  const robots = sandbox
    ? await sandboxedRobots(program, { pool, image: images?.get(path) })
    : { ...trustedRobots(program, nodeHost(program, options)), prepare: nothingToDo };
  return { ...robots, sources: sourcesOf(program), dispose: nothingToDo };
}
