import { expect, test } from 'vitest';
import { starterLike, STARTERS } from './starters.ts';

test.each(Object.entries(STARTERS))('broken code goes back to its own starter: %s', (_, code) => {
  expect(starterLike(`${code} oops(`)).toBe(code);
});
