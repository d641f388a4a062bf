import { Random } from '@robotwar/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PitLayouts } from './pit-layouts.ts';

function enumerate(groups: number[][], cells: number): { weight: number; chances: number[] } {
  const sums = Array<number>(cells).fill(0);
  let total = 0;
  for (let bits = 0; bits < 2 ** cells; bits++) {
    if (!groups.every((group) => group.some((cell) => bits & (1 << cell)))) continue;
    const weight = sums.reduce((product, _, cell) => product * (bits & (1 << cell) ? 0.2 : 0.8), 1);
    total += weight;
    sums.forEach((_, cell) => (sums[cell]! += bits & (1 << cell) ? weight : 0));
  }
  return { weight: total, chances: sums.map((sum) => sum / total) };
}

it('equals enumeration for any few breezes', () => {
  const group = fc.uniqueArray(fc.nat(9), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(group, { maxLength: 8 }), (groups) => {
      const layouts = new PitLayouts(groups, 0.2);
      const { weight, chances } = enumerate(groups, 10);
      expect(layouts.isExact).toBe(true);
      expect(layouts.weight).toBeCloseTo(weight, 12);
      chances.forEach((chance, cell) =>
        expect(layouts.chances.get(cell) ?? 0.2).toBeCloseTo(chance, 12),
      );
    }),
  );
});

it('estimates, and says so, when too many breezes are entangled', () => {
  const groups = Array.from({ length: 24 }, (_, i) =>
    [i, i + 5 + (i >> 3), i + 9 + (i % 3)].map((cell) => cell % 16),
  );
  const layouts = new PitLayouts(groups, 0.2);
  expect(layouts.isExact).toBe(false);
  enumerate(groups, 16).chances.forEach((chance, cell) => {
    expect(Math.abs(layouts.chances.get(cell)! - chance)).toBeLessThan(0.25);
  });
});

it('draws layouts as often as their chances say', () => {
  const layouts = new PitLayouts([[0, 1], [1, 2], [3]], 0.2);
  const random = new Random(1);
  const pits = new Uint8Array(4);
  const counts = [0, 0, 0, 0];
  for (let i = 0; i < 20_000; i++) {
    layouts.sample(random, pits);
    pits.forEach((pit, cell) => (counts[cell]! += pit));
  }
  // The textbook's own example: 31 %, 86 %, 31 %.
  [0.31, 0.86, 0.31, 1].forEach((chance, cell) => {
    expect(Math.abs(counts[cell]! / 20_000 - chance)).toBeLessThan(0.015);
  });
});
