import { withCommas } from '@robotwar/core/internal/support';

const BAR_WIDTH = 24;
const QUIET_MS = 400;
const REDRAW_MS = 100;

type ShowProgress = (unit: string, done: number, total: number) => void;

/** A bar on standard error, if that is a terminal and the work is slow enough to need one. */
export function withProgressBar<T>(work: (show: ShowProgress) => Promise<T>): Promise<T> {
  let began = performance.now();
  let drawnAt = 0;
  let stage: string | undefined;
  return work((unit, done, total) => {
    const now = performance.now();
    if (unit !== (stage ?? unit)) began = now;
    stage = unit;
    if (!process.stderr.isTTY || now - began < QUIET_MS || now - drawnAt < REDRAW_MS) return;
    drawnAt = now;
    const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
    const left =
      done > 0 ? `, ${Math.ceil(((now - began) * (total / done - 1)) / 1000)} s left` : '';
    const line = `[${bar}] ${withCommas(done)} of ${withCommas(total)} ${unit}${left}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }).finally(() => drawnAt > 0 && process.stderr.write('\r\x1b[K'));
}
