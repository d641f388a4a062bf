import { Random } from '@robotwar/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PitLayouts } from './pit-layouts.ts';

function enumerate(groups: number[][], spots: number): { weight: number; chances: number[] } {
  const sums = Array<number>(spots).fill(0);
  let total = 0;
  for (let bits = 0; bits < 2 ** spots; bits++) {
    if (!groups.every((group) => group.some((spot) => bits & (1 << spot)))) continue;
    const weight = sums.reduce((product, _, spot) => product * (bits & (1 << spot) ? 0.2 : 0.8), 1);
    total += weight;
    sums.forEach((_, spot) => (sums[spot]! += bits & (1 << spot) ? weight : 0));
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
      chances.forEach((chance, spot) =>
        expect(layouts.chances.get(spot) ?? 0.2).toBeCloseTo(chance, 12),
      );
    }),
  );
});

it('estimates, and says so, when too many breezes are entangled', () => {
  const groups = Array.from({ length: 24 }, (_, i) =>
    [i, i + 5 + (i >> 3), i + 9 + (i % 3)].map((spot) => spot % 16),
  );
  const layouts = new PitLayouts(groups, 0.2);
  expect(layouts.isExact).toBe(false);
  enumerate(groups, 16).chances.forEach((chance, spot) => {
    expect(Math.abs(layouts.chances.get(spot)! - chance)).toBeLessThan(0.25);
  });
});

it('draws layouts as often as their chances say', () => {
  const layouts = new PitLayouts([[0, 1], [1, 2], [3]], 0.2);
  const random = new Random(1);
  const pits = new Uint8Array(4);
  const counts = [0, 0, 0, 0];
  for (let i = 0; i < 20_000; i++) {
    layouts.sample(random, pits);
    pits.forEach((pit, spot) => (counts[spot]! += pit));
  }
  // The textbook's own example: 31 %, 86 %, 31 %.
  [0.31, 0.86, 0.31, 1].forEach((chance, spot) => {
    expect(Math.abs(counts[spot]! / 20_000 - chance)).toBeLessThan(0.015);
  });
});
