import { describe, expect, it } from 'vitest';
import { seeds, unevenness } from '../../test/rig.ts';
import { deriveSeed, MAX_SEED, Random } from './random.ts';

describe('Random', () => {
  it("gives xoshiro128**'s published outputs from the state 1, 2, 3, 4", () => {
    const random = Object.assign(new Random(0), { s0: 1, s1: 2, s2: 3, s3: 4 }) as Random;
    expect(seeds(10).map(() => random.float() * 2 ** 32)).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
      4258142804,
    ]);
  });

  it.each([1, 3, 220, 24_576, 32_767])('maps all raw draws evenly onto 0 to %i - 1', (count) => {
    let draws = 0;
    const next = () => ((draws++ & 0xffff) << 16) | 0;
    const random = Object.assign(new Random(0), { next }) as unknown as Random;
    const hits = new Array(count).fill(0);
    while (draws < 0x10000) hits[random.below(count)]++;
    expect(new Set(hits)).toEqual(new Set([Math.floor(0x10000 / count)]));
  });

  it('has no bias for a large count either', () => {
    const random = new Random(1);
    const thirds = seeds(6000).map(() => `${Math.floor(random.below(3 * 2 ** 29) / 2 ** 29)}`);
    expect(unevenness(thirds, 3)).toBeLessThan(4);
  });

  it('starts neighbouring seeds and streams independently', () => {
    const first = (seed: number, stream: number) => new Random(seed, stream).below(4);
    expect(
      unevenness(
        seeds(8000).map((seed) => `${first(seed, 0)}${first(seed, 1)}${first(seed + 1, 0)}`),
        64,
      ),
    ).toBeLessThan(4);
    expect(new Random(5).float()).not.toBe(new Random(5 + 2 ** 32).float());
  });

  it.each([-1, 1.5, NaN, 2 ** 31])('refuses below(%d)', (count) => {
    expect(() => new Random(1).below(count)).toThrow(RangeError);
  });
});

it('deriveSeed never repeats a seed within a batch', () => {
  expect(new Set(seeds(300_000).map((index) => deriveSeed(MAX_SEED, index))).size).toBe(300_000);
});
