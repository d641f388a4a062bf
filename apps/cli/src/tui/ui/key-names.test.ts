import { expect, test } from 'vitest';
import { KeyNames } from './key-names.ts';

test.each([
  ['\x1b[A', ['up']],
  ['\x1bOD', ['left']],
  ['\x1b[1;2C', ['shift+right']],
  ['\x1b[6~', ['pagedown']],
  ['\x1b[Z', ['shift+tab']],
  ['\x1b', ['escape']],
  ['A \r\x01', ['a', 'space', 'enter']],
])('%j is %j', (input, names) => {
  expect(new KeyNames().of(input)).toEqual(names);
});

test('no other sequence is a key', () => {
  const finals = [...'PQRSEGIMOu~cnt'];
  const sequences = ['[1;5', '[1;2', '[15', '[200', '[<0;1;1', '[?1;2', '[115;5'].flatMap((start) =>
    finals.map((end) => start + end),
  );
  const names = new KeyNames();
  expect(
    [...sequences, 'OP', 'OS', '[[A', 's', '[1;', '[3~'].flatMap((rest) => names.of(`\x1b${rest}`)),
  ).toEqual([]);
  expect(['\x1b]', '11;rgb:1/2/3\x07'].flatMap((input) => names.of(input))).toEqual([]);
});
