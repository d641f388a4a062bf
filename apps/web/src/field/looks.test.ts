import { BUILT_IN_TYPES, CLASSIC_TYPES } from '@robotwar/core/internal/robots';
import { expect, test } from 'vitest';
import { badgesOf, lookOf } from './looks.ts';

test('classic types differ in outline and in colour, and no other type has their outline', () => {
  const looks = Object.keys(CLASSIC_TYPES).map(lookOf);
  const bodies = new Set(looks.map(({ body }) => body));
  expect(bodies.size).toBe(looks.length);
  expect(new Set(looks.map(({ colour }) => colour)).size).toBe(looks.length);
  for (const own of ['Mine', 'constructor', '機', ''])
    expect(bodies).not.toContain(lookOf(own).body);
});

test('every built-in type has a face of its own', () => {
  const faces = [...Object.keys(BUILT_IN_TYPES), 'Mine'].map((type) => lookOf(type).face);
  expect(new Set(faces).size).toBe(faces.length);
});

test('a team that is called after a colour has it, wherever it stands', () => {
  const coloursOf = (...names: string[]) =>
    badgesOf(names.map((name) => ({ name }))).map(({ colour }) => colour);
  const [red, blue] = coloursOf('Red', 'Blue');
  expect(coloursOf('blue', 'Red')).toEqual([blue, red]);
  expect(new Set(coloursOf('Ann', 'Red', 'Bo', 'Blue', 'Cy')).size).toBe(5);
});
