import { CLASSIC_TYPES } from '@robotwar/core/internal/robots';
import { expect, test } from 'vitest';
import { lookOf } from './looks.ts';

test('built-in types differ in outline and in colour, and no other type has their outline', () => {
  const looks = Object.keys(CLASSIC_TYPES).map(lookOf);
  const bodies = new Set(looks.map(({ body }) => body));
  expect(bodies.size).toBe(looks.length);
  expect(new Set(looks.map(({ colour }) => colour)).size).toBe(looks.length);
  for (const own of ['Mine', 'constructor', '機', ''])
    expect(bodies).not.toContain(lookOf(own).body);
});
