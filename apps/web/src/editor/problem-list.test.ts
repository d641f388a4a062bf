import { expect, test } from 'vitest';
import { problemList } from './problem-list.ts';

const code = '// class Old {}\nexport class Mine extends RoboCop {\n}\nclass Helper {}';
const warning = (message, line) => ({ severity: 'warning', message, line });
const listed = (findings, text = code) =>
  problemList(text, { trial: [], faults: [], typeErrors: [], ...findings }).map(
    ({ line, message }) => `${line} ${message}`,
  );

test("a fault stands after the type checker's message for its line, and is listed once", () => {
  const fault = warning('not defined', 3);
  expect(
    listed({
      trial: [fault, { ...warning('does not load', 4), severity: 'error' }],
      faults: [fault],
      typeErrors: [warning('did you mean this.fire?', 3)],
    }),
  ).toEqual(['4 does not load', '3 did you mean this.fire?', '3 not defined']);
});

test('a problem without a line is put at the class', () => {
  const trial = [warning('lost', undefined)];
  expect(listed({ trial })).toEqual(['2 lost']);
  expect(listed({ trial }, '\n\nclass Mine {}')).toEqual(['3 lost']);
  expect(listed({ trial }, '')).toEqual(['undefined lost']);
});
