/** The largest seed: every whole number that JSON and JavaScript hold exactly. */
export const MAX_SEED = Number.MAX_SAFE_INTEGER;

const GOLDEN_RATIO = 0x9e3779b9 | 0;
const LARGEST_DRAW = 0x7fffffff;

/** MurmurHash3's finaliser: scrambles 32 bits, and never maps two inputs to one output. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function checkSeed(seed: number): void {
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw new RangeError(`a seed is a whole number from 0 to ${MAX_SEED}, not ${seed}`);
  }
}

/** The seed of game `index` in a batch. No two games of one batch get the same seed. */
export function deriveSeed(seed: number, index: number): number {
  checkSeed(seed);
  const key = scramble((seed | 0) ^ scramble((seed / 2 ** 32 + GOLDEN_RATIO) | 0));
  return scramble((scramble(index ^ key) + scramble((key + GOLDEN_RATIO) | 0)) | 0) >>> 0;
}

const THAWED = Symbol();

/**
 * Freezes a list that robots share. V8 reads a frozen array slowly, so `pick` gets a hidden copy,
 * which takes a tenth off `odds` of the 2025 assignment's scenario.
 */
export function frozenList<T>(items: readonly T[]): readonly T[] {
  return Object.freeze(Object.defineProperty(items, THAWED, { value: [...items] }));
}

/** Seeded random numbers: xoshiro128** 1.1, by Blackman and Vigna. */
export class Random {
  // Plain number fields, set in the constructor, are what V8 reads fastest.
  declare private s0: number;
  declare private s1: number;
  declare private s2: number;
  declare private s3: number;

  /** One seed has many independent streams, numbered from 0. */
  constructor(seed: number, stream = 0) {
    checkSeed(seed);
    const a = scramble(((seed | 0) + GOLDEN_RATIO) | 0);
    const b = scramble((((seed / 2 ** 32) | 0) + a) | 0);
    const c = scramble((stream + b + GOLDEN_RATIO) | 0);
    this.s0 = scramble(a ^ c);
    this.s1 = c;
    this.s2 = scramble((b + c) | 0);
    // Never 0 when s1 is, so the state is never all zeros.
    this.s3 = scramble((c + GOLDEN_RATIO) | 0);
  }

  /** A whole number from 0 to `count` - 1, each equally likely. */
  below(count: number): number {
    if ((count & 0x7fff) !== count || count === 0) return this.belowLarge(count);
    // Lemire's method, on 16 bits: multiply, and divide only in the rare case of a possible bias.
    for (;;) {
      const product = Math.imul(this.next() >>> 16, count);
      const rest = product & 0xffff;
      if (rest >= count || rest >= 0x10000 % count) return product >> 16;
    }
  }

  /** One of the items, each equally likely. */
  pick<T>(items: readonly T[]): T {
    const list = (items as { [THAWED]?: readonly T[] })[THAWED] ?? items;
    return list[this.below(list.length)]!;
  }

  /** A number from 0 up to, but not including, 1. */
  float(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  private belowLarge(count: number): number {
    if (count === 0) throw new RangeError('there is nothing to choose from');
    if ((count | 0) !== count || count < 0) {
      throw new RangeError(`below() takes a whole number from 1 to ${LARGEST_DRAW}, not ${count}`);
    }
    for (;;) {
      const draw = this.next() >>> 1;
      const result = draw % count;
      // The last, incomplete run of `count` values would favour small results.
      if (draw - result <= LARGEST_DRAW - count + 1) return result;
    }
  }

  private next(): number {
    const { s0, s1 } = this;
    const times5 = Math.imul(s1, 5);
    const s2 = this.s2 ^ s0;
    const s3 = this.s3 ^ s1;
    this.s0 = s0 ^ s3;
    this.s1 = s1 ^ s2;
    this.s2 = s2 ^ (s1 << 9);
    this.s3 = (s3 << 11) | (s3 >>> 21);
    return Math.imul((times5 << 7) | (times5 >>> 25), 9);
  }
}
