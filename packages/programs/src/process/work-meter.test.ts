import { expect, test } from 'vitest';
import { WorkMeter } from './work-meter.ts';

const LIMIT = 3;
const TICK = 0.0625;

/** Awaits an answer that never comes, from a program that gets this share of a core. */
function overrunOf(share: number, { pause = 0, hasCpuTime = true } = {}) {
  let [clock, cpu] = [0, 0];
  const meter = new WorkMeter(hasCpuTime ? () => cpu : undefined, () => clock);
  const check = meter.time(LIMIT);
  clock += pause;
  for (let ticks = 1; ticks < 10_000; ticks++) {
    clock += TICK;
    cpu += share * TICK;
    const overrun = check();
    if (overrun) return [overrun, Math.round(meter.seconds), Math.round(ticks * TICK)];
  }
  return undefined;
}

test.each([
  [4, 1],
  [1, 3],
  [0.0625, 48],
])('with %f cores a program gets the same work, in %i s', (share, waited) => {
  expect(overrunOf(share)).toEqual(['work', LIMIT, waited]);
});

test('the clock ends a program that does no work, and does not count a pause', () => {
  expect(overrunOf(0)).toEqual(['clock', 0, 9]);
  expect(overrunOf(0, { pause: 3600 })).toEqual(['clock', 0, 9]);
});

test('without CPU time the wait counts, less a pause, and a cut is put down to the clock', () => {
  expect(overrunOf(1, { hasCpuTime: false, pause: 3600 })).toEqual(['clock', LIMIT, 3]);
});
