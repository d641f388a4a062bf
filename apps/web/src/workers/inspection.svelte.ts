import { untrack } from 'svelte';
import { messageOf } from '../platform/notices.svelte.ts';
import type { CodeReport } from './code-report.ts';
import { runTask } from './run-task.ts';

const TYPING_PAUSE_MS = 400;

/** What the sandbox finds in some code, kept up to date as the code is typed. */
export class Inspection {
  readonly #task: 'inspectRobot' | 'inspectAgent';
  readonly #code: () => string | undefined;
  #latest: { code: string; report: CodeReport } | undefined = $state.raw();

  constructor(task: 'inspectRobot' | 'inspectAgent', code: () => string | undefined) {
    this.#task = task;
    this.#code = code;
  }

  /** While `isPending`, it is about an earlier text. */
  get report(): CodeReport | undefined {
    return this.#code() === undefined ? undefined : this.#latest?.report;
  }

  get isPending(): boolean {
    const code = this.#code();
    return code !== undefined && code !== this.#latest?.code;
  }

  /** To be run as an effect; it returns the effect's clean-up. */
  follow(): (() => void) | undefined {
    const code = this.#code();
    if (code === undefined) return undefined;
    const cancel = new AbortController();
    const pause = untrack(() => this.#latest) ? TYPING_PAUSE_MS : 0;
    const timer = setTimeout(() => this.#inspect(code, cancel.signal), pause);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  }

  async #inspect(code: string, signal: AbortSignal): Promise<void> {
    try {
      for await (const report of runTask(this.#task, code, signal)) this.#latest = { code, report };
    } catch (problem) {
      const diagnostics = [{ severity: 'error', message: messageOf(problem) } as const];
      this.#latest = { code, report: { types: [], diagnostics } };
    }
  }
}
