import { expect, it } from 'vitest';
import { mapLabelsOf } from './map-labels.ts';

const labelsFor = (names: string[]) =>
  mapLabelsOf({
    width: 1,
    height: 1,
    steps: 1,
    robots: names.map((name) => ({ type: '', name, x: 0, y: 0 })),
  });

it('tells apart names that start alike', () => {
  expect(labelsFor(['Star', 'Storm', 'Stone', 'R1', 'R2', 'Émile', '鉄人'])).toEqual([
    'S',
    's',
    'e',
    'R',
    '2',
    'E',
    'A',
  ]);
});

it.each([
  [62, 1],
  [63, 2],
  [4000, 3],
])('gives %i robots distinct labels of width %i', (count, width) => {
  const labels = labelsFor(Array.from({ length: count }, (_, index) => `Robot${index}`));
  expect(new Set(labels).size).toBe(count);
  expect(new Set(labels.map((label) => label.length))).toEqual(new Set([width]));
});
