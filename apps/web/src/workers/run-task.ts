import type { Reply, Request, Tasks } from './worker.ts';

export type TaskInput<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends keyof Tasks> =
  ReturnType<Tasks[Name]> extends AsyncGenerator<infer Output> ? Output : never;

const STOPPED = 'The background worker stopped. Reload the page.';
/** A worker that finished a task does the next of its kind: the solver keeps what it worked out. */
const idle = new Map<keyof Tasks, Worker>();

/**
 * Runs a task in a worker of its own, and yields its results as they are asked for.
 * Aborting ends the worker, whatever it is doing, and the results end quietly.
 */
export async function* runTask<Name extends keyof Tasks>(
  name: Name,
  input: TaskInput<Name>,
  signal: AbortSignal,
): AsyncGenerator<TaskOutput<Name>, void> {
  const worker =
    idle.get(name) ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idle.delete(name);
  let hasFinished = false;
  let settle: (reply: Reply) => void = () => undefined;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => settle(data);
  worker.onerror = () => settle({ failure: { message: STOPPED } });
  signal.addEventListener('abort', () => settle({ done: true }));
  try {
    for (let request: Request = { name, input }; !signal.aborted; request = 'next') {
      worker.postMessage(request);
      const reply = await new Promise<Reply>((resolve) => (settle = resolve));
      if ('failure' in reply) throw Object.assign(new Error(), reply.failure);
      hasFinished = reply.done === true && !signal.aborted;
      if (reply.done) return;
      yield reply.value as TaskOutput<Name>;
    }
  } finally {
    if (hasFinished && !idle.has(name)) idle.set(name, worker);
    else worker.terminate();
  }
}
