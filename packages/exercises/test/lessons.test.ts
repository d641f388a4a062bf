import { runInThisContext } from 'node:vm';
import { choosePlayer, measure, resolveTask, type Task } from '@robotwar/exercises';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { measureScale } from '@robotwar/exercises/internal/players';
import { goalOf } from '@robotwar/exercises/internal/task';
import { compile, trustedRobots } from '@robotwar/sandbox';
import { trustedAgent } from '@robotwar/sandbox/agents';
import { expect, test } from 'vitest';
import { solved } from './lesson-solutions.ts';

const HOST = {
  labels: ['Mine.ts'],
  evaluate: (code: string) => runInThisContext(code),
  importOther: () => undefined,
};

/** Outside the sandbox, where the same games take a thirtieth of the time. */
function playerOf(content: string, task: Task) {
  const load = task.game === 'robots' ? trustedRobots : trustedAgent;
  return choosePlayer(load(compile({ path: 'Mine.ts', content }), HOST), task);
}

test.each([...LESSONS])(
  'the starter of %s fails, and a solution that follows the hint passes, on three seeds',
  async (name, lesson) => {
    const starter = lesson.starters!.ts!;
    for (const seed of [1, 2, 3]) {
      const task = await resolveTask(lesson, { seed });
      for (const code of [starter, solved(name, 'ts', starter)]) {
        const player = playerOf(code, task);
        const { score, faults } = await measure(player, task);
        expect(faults).toBe(0);
        expect(score >= goalOf(lesson, player.variant)!, `${score}`).toBe(code !== starter);
      }
    }
  },
);

test.each([...LESSONS])('the goal of %s earns a mark above 0', async (_, lesson) => {
  const task = await resolveTask(lesson, { seed: 1 });
  const { variant } = playerOf(lesson.starters!.ts!, task);
  const [zero, full] = await measureScale(variant, task);
  expect(goalOf(lesson, variant)).toBeGreaterThan(zero);
  expect(full).toBeGreaterThan(zero);
});
