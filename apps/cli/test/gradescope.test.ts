import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HUNTER } from '../../../packages/marking/test/classes.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';

const WORDS = 'mark submission --rounds 4 --seed 81723 --jobs 1'.split(' ');
const FILE = ['--gradescope', 'results.json'];

async function grade(files, ...words) {
  const cwd = folderWith(files);
  const { status } = await runCommand([...WORDS, ...words, ...FILE], { cwd });
  return { status, results: JSON.parse(readFileSync(join(cwd, 'results.json'), 'utf8')) };
}

const NOT_MARKED = {
  output: expect.stringMatching(/^NOT MARKED/),
  output_format: 'text',
  tests: [],
};

test.each([
  [`import './util.ts';\n${HUNTER}`, 100, 'passed'],
  ['export class {', 0, 'failed'],
])('a folder is taken as one submission: %#', async (code, score, status) => {
  const { results } = await grade({ 'submission/Mine.ts': code, 'submission/util.ts': '' });
  expect([results.score, results.tests[0]]).toMatchObject([
    score,
    { score, max_score: 100, status },
  ]);
});

test('the score is on the scale of --out-of', async () => {
  const { results } = await grade({ 'submission/Mine.ts': HUNTER }, '--out-of', '7.5');
  expect(results).toMatchObject({ score: 7.5, tests: [{ score: 7.5, max_score: 7.5 }, {}, {}] });
});

test('a hand-in that was not run has no score', async () => {
  const { results } = await grade({
    'submission/mine.py': 'from robotwar import *\nclass Mine(GenericRobot): pass\n',
  });
  expect(results).toEqual(NOT_MARKED);
  expect(results.output).toContain('--allow-programs');
});

test.each([
  ['--exercise missing.txt', 'missing.txt'],
  ['--against Huntr', 'did you mean Hunter?'],
  ['--budget soon', '--budget'],
  ['--sed 5', 'unknown option'],
])(
  'the mistake in %s replaces earlier results, and is kept from the student',
  async (words, cause) => {
    const files = { 'submission/Mine.ts': HUNTER, 'results.json': '{"score":100,"tests":[]}' };
    const { status, results } = await grade(files, ...words.split(' '));
    expect(status).toBe(2);
    expect(results).toEqual({
      ...NOT_MARKED,
      extra_data: { error: expect.stringContaining(cause) },
    });
    expect(results.output).not.toContain(cause);
  },
);

test.each(['week3.txt', 'submission/Mine.ts', 'submission/results.json'])(
  'a refusal of --gradescope %s changes nothing',
  async (path) => {
    const cwd = folderWith({ 'submission/Mine.ts': HUNTER, 'week3.txt': 'against: RoboCop' });
    const words = [...WORDS, '--exercise', 'week3.txt', '--gradescope', path];
    expect((await runCommand(words, { cwd })).status).toBe(2);
    expect(readdirSync(join(cwd, 'submission'))).toEqual(['Mine.ts']);
    expect(readFileSync(join(cwd, 'submission/Mine.ts'), 'utf8')).toBe(HUNTER);
    expect(readFileSync(join(cwd, 'week3.txt'), 'utf8')).toBe('against: RoboCop');
  },
);
