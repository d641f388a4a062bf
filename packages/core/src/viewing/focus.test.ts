import { expect, test } from 'vitest';
import { Focus } from './focus.ts';
import { NOTABLE_TYPES } from './recording.ts';

const none = new Focus();

test.each([
  [1, [2, 0, 1], [2, 0, 1, 2]],
  [-1, [2, 0, 1], [1, 0, 2, 1]],
  [1, [2, 0, undefined], [2, 0, undefined, 2]],
  [-1, [2, 0, undefined], [0, 2, undefined, 0]],
] as const)('selecting by %i goes round %j', (by, order, expected) => {
  let focus = none;
  expect(expected.map(() => (focus = focus.selectNext(by, order)).robot)).toEqual(expected);
});

test("a robot's eyes select one if need be, hide the others and pass to the next", () => {
  const shown = (focus: Focus) => [0, 1, 2].filter((robot) => focus.shows(robot));
  const eyes = none.toggle('isThroughEyes', 2);
  expect(shown(eyes)).toEqual([2]);
  expect(shown(eyes.select(1))).toEqual([1]);
  expect(shown(none.select(1).toggle('isThroughEyes', 2))).toEqual([1]);
  expect(shown(eyes.toggle('isThroughEyes'))).toEqual([0, 1, 2]);
  expect(shown(none)).toEqual([0, 1, 2]);
});

test("the log has the notable events, all events, or all of one robot's", () => {
  expect(none.select(1).logFilter).toEqual({ types: NOTABLE_TYPES });
  expect(none.toggleLogsEverything().logFilter).toEqual({});
  expect(none.toggle('isLogFiltered').logFilter).toEqual({ robot: 0 });
});

test('selecting none ends the eyes and the filter, but not the log of everything', () => {
  const everything = none.toggleLogsEverything();
  const busy = everything.toggle('isThroughEyes').toggle('isLogFiltered');
  expect(busy.select(undefined)).toEqual(everything);
});
