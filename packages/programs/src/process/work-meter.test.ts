import { expect, test } from 'vitest';
import { WorkMeter } from './work-meter.ts';

const LIMIT = 3;
const TICK = 0.0625;

/** Awaits an answer that never comes, from a program that gets this share of a core. */
function overrunOf(share: number, { pause = 0, isIdle = false, hasProc = true } = {}) {
  let [clock, cpu] = [0, 0];
  const family = { cpuSeconds: () => cpu, isIdle: () => isIdle };
  const meter = new WorkMeter(hasProc ? family : undefined, () => clock);
  const check = meter.time(LIMIT);
  for (let ticks = 1; ticks < 100_000; ticks++) {
    clock += TICK + (ticks === 2 ? pause : 0);
    cpu += share * TICK;
    const overrun = check(false);
    if (overrun) return [overrun, Math.round(meter.workSeconds), Math.round(ticks * TICK)];
  }
  return undefined;
}

test.each([
  [4, 1],
  [1, 3],
  [1 / 64, 192],
])('with %f cores a program gets the same work, in %i s', (share, waited) => {
  expect(overrunOf(share)).toEqual(['work', LIMIT, waited]);
  expect(overrunOf(share, { pause: 3600 })).toEqual(['work', LIMIT, waited]);
});

test('the clock ends a program that sleeps, and does not count a pause', () => {
  expect(overrunOf(0, { isIdle: true })).toEqual(['clock', 0, 3]);
  expect(overrunOf(0, { isIdle: true, pause: 3600 })).toEqual(['clock', 0, 3]);
});

test('a program that runs, but whose work cannot be seen, is not awaited for ever', () => {
  expect(overrunOf(0)).toEqual(['clock', 0, 600]);
});

test('without CPU time the wait counts, less a pause, and a cut is put down to the clock', () => {
  expect(overrunOf(1, { hasProc: false, pause: 3600 })).toEqual(['clock', LIMIT, 3]);
});
