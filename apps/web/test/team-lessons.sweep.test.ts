import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { test } from 'vitest';
import { solved } from '../../../packages/exercises/test/lesson-solutions.ts';
import { choose, write } from './actions.ts';
import { button, region } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

describeInBrowser('the lessons on walls and teams', () => {
  test.each([
    ['walls', '9. Find a way round the walls'],
    ['squad', '10. Search as a squad'],
  ])('a solution of %s passes in the page, within its budget', async (name, title) => {
    const page = await visit();
    await page.getByRole('link', { name: /New here/ }).click();
    await choose(page, 'Lesson', title);
    await write(page, solved(name, 'ts', LESSONS.get(name)!.starters!.ts!));
    await button(page, 'Check it').click();
    await textOf(region(page, 'Result')).toContain('Passed');
  });
});
