// The entry of every worker. It runs a task at a time, and answers each request with the next result.
// It imports nothing at its start: WebKit would run it again for each chunk that imports it back.
import type * as caveTasks from './cave-tasks.ts';
import type * as robotTasks from './robot-tasks.ts';
import type * as scoreTasks from './score-tasks.ts';

export type Tasks = typeof robotTasks & typeof caveTasks & typeof scoreTasks;
export type Request = { name: keyof Tasks; input: unknown } | 'next';
export type Reply = { done?: boolean; value?: unknown } | { failure: { message: string } };

let results: AsyncGenerator<unknown>;

async function moduleWith(name: keyof Tasks): Promise<Partial<Tasks>> {
  if (name === 'score') return import('./score-tasks.ts');
  const forRobots = await import('./robot-tasks.ts');
  return name in forRobots ? forRobots : import('./cave-tasks.ts');
}

async function answer(request: Request): Promise<Reply> {
  if (request !== 'next')
    results = (await moduleWith(request.name))[request.name]!(request.input as never);
  return results.next();
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    postMessage(await answer(data));
  } catch (thrown) {
    // A copy of the error itself would lack the diagnostics.
    const { message = String(thrown), diagnostics } = Object(thrown);
    postMessage({ failure: { message, diagnostics } });
  }
};
