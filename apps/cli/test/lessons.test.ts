import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { whyTooStrong } from '@robotwar/core/internal/contests';
import { TypeSpecs } from '@robotwar/core/internal/engine';
import * as exercises from '@robotwar/exercises/internal/format';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { measureCaves } from '@robotwar/exercises/internal/games';
import { caveSettingsOf } from '@robotwar/exercises/internal/task';
import { compile, trustedRobots } from '@robotwar/sandbox';
import { trustedAgent } from '@robotwar/sandbox/agents';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { solved } from './lesson-solutions.ts';
import { ROOT } from './program.ts';

const { arenaOf, chassisOf, finish, measureDuels, meetsGoal, parseExercise } = exercises;
const FOLDER = join(ROOT, 'examples/lessons');
const HOST = {
  labels: ['Mine.ts'],
  evaluate: (code: string) => runInThisContext(code),
  importOther: () => undefined,
};

/** Outside the sandbox, where the same games take a thirtieth of the time. */
function measured(lesson: exercises.Exercise, content: string, seed: number) {
  const program = compile({ path: 'Mine.ts', content });
  const { worlds = 1000, rounds = 100, against = [] } = lesson;
  const { rules } = caveSettingsOf(lesson);
  if (rules)
    return finish(measureCaves(trustedAgent(program, HOST).agent, { seed, rules, worlds }));
  const type = trustedRobots(program, HOST).types.Mine!;
  const spec = new TypeSpecs().of(type);
  const limit = chassisOf(lesson, spec.thinks ? '2025' : 'first');
  expect(whyTooStrong(spec, limit)).toBeUndefined();
  const opponents = against.map((name) => ({ name, type: BUILT_IN_TYPES[name]! }));
  return finish(
    measureDuels({ name: 'Mine', type }, opponents, {
      seed,
      rounds,
      arena: arenaOf(lesson),
      lookReach: limit.lookReach,
    }),
  );
}

test.each(readdirSync(FOLDER))(
  'the starter of %s fails and a solution passes, on three seeds',
  (file) => {
    const lesson = parseExercise(readFileSync(join(FOLDER, file)), file);
    const solution = solved(file.split(/[-.]/)[2]!, lesson.starter!);
    for (const seed of [1, 2, 3]) {
      const results = [lesson.starter!, solution].map((code) => measured(lesson, code, seed));
      expect(results.map(({ score, faults }) => [meetsGoal(lesson, score), faults])).toEqual([
        [false, 0],
        [true, 0],
      ]);
    }
  },
);

test.each(['override', 'memory'])(
  'the lesson %s is started, failed, mended and passed, with the score that marking gives',
  async (name) => {
    const cwd = folderWith();
    const path = join(cwd, `${name}.ts`);
    const check = ['lesson', name, `${name}.ts`, '--seed', '1'];
    expect((await runCommand(['lesson', name], { cwd })).stdout).toContain(`Wrote ${name}.ts`);
    const { stdout } = await runCommand(check, { cwd });
    expect(stdout).toContain('Not yet');
    expect(
      (await runCommand(/worst game: robotwar (.*)/.exec(stdout)![1]!.split(' '), { cwd })).status,
    ).toBe(0);

    const solution = solved(name, readFileSync(path, 'utf8'));
    writeFileSync(path, solution);
    await runCommand(['lesson', name], { cwd });
    expect(readFileSync(path, 'utf8')).toBe(solution);
    const { score, ...judged } = await runJson(check, { cwd });
    expect(judged).toMatchObject({ name, passed: true, goal: name === 'override' ? 0.8 : 20 });

    const { lessons } = await runJson(['lesson'], { cwd });
    expect(lessons).toHaveLength(readdirSync(FOLDER).length);
    expect(lessons.filter(({ passed }: { passed: boolean }) => passed)).toMatchObject([{ name }]);
    const mark = name === 'override' ? ['mark'] : ['wumpus', 'mark'];
    const { students } = await runJson(
      [...mark, `${name}.ts`, '--exercise', name, '--seed', '1', '--out', 'marks', '--zero', '0'],
      { cwd },
    );
    expect(students[0].score).toBe(score);
  },
);

test.each([
  ['overide', 'did you mean override?'],
  ['override missing.ts', 'missing.ts: error'],
  ['override Hunter', 'such as override.ts'],
])('refuses lesson %s', async (words, message) => {
  expect(await runCommand(['lesson', ...words.split(' ')], { cwd: folderWith() })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
