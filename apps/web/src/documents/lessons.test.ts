import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { expect, test } from 'vitest';
import { LESSON_WORKS } from './lessons.ts';

test("the page has the command's lessons, in their order", () => {
  expect(LESSON_WORKS.map(({ id }) => id)).toEqual(
    [...LESSONS.keys()].map((name) => `lesson:${name}`),
  );
});
