import { notices } from '../platform/notices.svelte.ts';
import { runTask, type TaskInput, type TaskOutput } from './run-task.ts';
import type { Tasks } from './worker.ts';

/** A task as a screen shows it: its latest result, and whether more will come. */
export class Job<Name extends keyof Tasks> {
  latest: TaskOutput<Name> | undefined = $state.raw();
  isRunning = $state(false);
  #cancel = new AbortController();

  constructor(private readonly name: Name) {}

  /** Resolves to its last result, also if it is cancelled. The one before stays until the first has come. */
  async start(input: TaskInput<Name>): Promise<TaskOutput<Name> | undefined> {
    this.cancel();
    const { signal } = (this.#cancel = new AbortController());
    this.isRunning = true;
    notices.settle(this.name);
    let last: TaskOutput<Name> | undefined;
    try {
      for await (const result of runTask(this.name, input, signal)) this.latest = last = result;
    } catch (problem) {
      notices.complain(problem, this.name);
    }
    if (!signal.aborted) this.isRunning = false;
    return last;
  }

  /** Stops, and keeps the result so far. */
  cancel(): void {
    this.#cancel.abort();
    this.isRunning = false;
  }

  clear(): void {
    this.cancel();
    this.latest = undefined;
  }
}
