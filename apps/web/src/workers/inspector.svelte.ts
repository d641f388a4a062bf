import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { CodeReport } from './code-report.ts';
import { runTask } from './run-task.ts';

const TYPING_PAUSE_MS = 400;
const REMEMBERED = 200;

/** What the sandbox finds in pieces of code. A report belongs to one exact text. */
class Inspector {
  /** By the code, once it has been inspected. */
  readonly reports = new SvelteMap<string, CodeReport>();

  constructor(private readonly task: 'inspectRobot' | 'inspectAgent') {}

  /** To be run as an effect; it returns the effect's clean-up. */
  follow(codes: readonly string[]): () => void {
    const cancel = new AbortController();
    const pause = untrack(() => this.reports.size) > 0 ? TYPING_PAUSE_MS : 0;
    const timer = setTimeout(async () => {
      for (const code of codes)
        if (!this.reports.has(code)) await this.#inspect(code, cancel.signal);
      const unused = [...this.reports.keys()].filter((code) => !codes.includes(code));
      for (const code of unused.slice(0, -REMEMBERED)) this.reports.delete(code);
    }, pause);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  }

  async #inspect(code: string, signal: AbortSignal): Promise<void> {
    try {
      for await (const report of runTask(this.task, code, signal)) this.reports.set(code, report);
    } catch (problem) {
      const { message, diagnostics = [{ severity: 'error', message }] } = Object(problem);
      this.reports.set(code, { types: [], diagnostics });
    }
  }
}

export const INSPECTORS = {
  robot: new Inspector('inspectRobot'),
  agent: new Inspector('inspectAgent'),
};
