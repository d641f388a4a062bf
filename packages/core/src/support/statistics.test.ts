import { expect, it } from 'vitest';
import {
  addValue,
  chanceInterval,
  emptyTally,
  meanInterval,
  studentT95,
  summarize,
} from './statistics.ts';

it.each([
  [1, 12.706],
  [5, 2.571],
  [10, 2.228],
  [30, 2.042],
  [1000, 1.962],
])("Student's t for %i degrees of freedom is the tabled %d", (degrees, tabled) =>
  expect(studentT95(degrees)).toBeCloseTo(tabled, 2),
);

it('gives the interval of a mean', () => {
  const tally = emptyTally();
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) addValue(tally, value);
  expect(summarize(tally)).toEqual({ mean: 5, sd: 2 });
  expect(meanInterval(summarize(tally), 8).high).toBeCloseTo(5 + (2.365 * 2) / Math.sqrt(7), 2);
});

it("gives Wilson's interval, which has a width even at 0 %", () => {
  expect(chanceInterval(0.5, 100).low).toBeCloseTo(0.4038, 4);
  expect(chanceInterval(0, 10).high).toBeCloseTo(0.2775, 4);
});
