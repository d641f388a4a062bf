import { sandboxedRobots, trustedRobots } from '@robotwar/sandbox';
import { loadChildRobots } from './child/child-robots.ts';
import { isChildProgram } from './file-kinds.ts';
import type { LoadedRobots, LoadOptions } from './loaded.ts';
import { fileOf, readProgram } from './source-files.ts';
import { nodeHost } from './trusted/node-host.ts';

export async function loadRobotFile(path: string, options: LoadOptions): Promise<LoadedRobots> {
  if (isChildProgram(path)) return loadChildRobots(path, options);
  const { sandbox, pool, images } = options;
  const program = readProgram(path, 'robot', options);
  const robots = sandbox
    ? await sandboxedRobots(program, { pool, image: images?.get(path) })
    : { ...trustedRobots(program, nodeHost(program, options)), prepare: async () => undefined };
  return { ...robots, ...fileOf(program) };
}
