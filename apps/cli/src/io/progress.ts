import { withCommas } from '@robotwar/core/internal/support';

const BAR_WIDTH = 24;
const QUIET_MS = 400;
const REDRAW_MS = 100;

/** A bar on standard error, if that is a terminal and the work is slow enough to need one. */
export class ProgressBar {
  readonly #total: number;
  readonly #unit: string;
  readonly #began = performance.now();
  #drawnAt = 0;

  constructor(total: number, unit: string) {
    this.#total = total;
    this.#unit = unit;
  }

  update(done: number): void {
    const elapsed = performance.now() - this.#began;
    if (!process.stderr.isTTY || elapsed < QUIET_MS || elapsed - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = elapsed;
    const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / this.#total)).padEnd(BAR_WIDTH, '-');
    const left =
      done > 0 ? `, ${Math.ceil((elapsed * (this.#total / done - 1)) / 1000)} s left` : '';
    const line = `[${bar}] ${withCommas(done)} of ${withCommas(this.#total)} ${this.#unit}${left}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.#drawnAt > 0) process.stderr.write('\r\x1b[K');
  }
}
