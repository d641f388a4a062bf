import { runCommand, runJson } from './in-process.ts';

/** The start is safe, and has a breeze. */
export const UCI_WORLD = '4 4\n3 3\n2 2\n1\n0 1\n';

/** One game of `wumpus run`, for a folder that holds UCI_WORLD as world.txt. */
export function runAgent(agent: string, cwd: string, env?: Record<string, string>) {
  return runCommand(['wumpus', 'run', 'world.txt', '--agent', agent, '--seed', '1'], { cwd, env });
}

export async function scoreOf(agent: string, cwd: string, jobs: number) {
  const words = ['wumpus', 'eval', '--agent', agent, '--worlds', '30', '--seed', '1'];
  const { score, faults } = await runJson([...words, '--jobs', String(jobs)], { cwd });
  return { ...score, faults };
}
