import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HUNTER } from '../../../packages/marking/test/classes.ts';
import { zipOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { QUICK, Student, mark, read } from './mark-setup.ts';

test('the latest upload counts, under its own name', async () => {
  const cwd = folderWith({
    'class/ann_1_10_Mine.ts': 'broken (',
    'class/ann_LATE_1_12_Mine-1.ts': `import './part-2.ts';\nimport './util.ts';\n${HUNTER}`,
    'class/ann_1_13_part-2.ts': '',
    'class/ann_1_14_util-1.ts': '',
    'class/T_bob_attempt_2026-03-01-10-00-00_Z.ts': 'broken (',
    'class/T_bob_attempt_2026-03-02-09-00-00_A.ts': HUNTER,
    'class/T_cy_attempt_2026-03-02-09-00-00.txt': 'a receipt',
    'class/dee_4_text.html': 'Sorry',
    'class/grades.csv': '',
  });
  expect(await mark(cwd, 'class')).toMatchObject({
    ann: { mark: 100, reason: 'the latest of 2 uploads of Mine.ts counts; handed in late' },
    bob: { mark: 100, reason: 'the latest of 2 attempts counts' },
    cy: { status: 'no-code' },
    dee: { status: 'no-code', id: 4 },
  });
  expect(read(cwd, 'marks/index.html')).toMatch(/Passed over.*grades.csv/);
});

test('a name that climbs in the download itself is charged to its student', async () => {
  const cwd = folderWith({
    'c.zip': zipOf({ 'ann/Mine.ts': HUNTER, 'bob/../ann/Mine.ts': '(', '../x.ts': '' }),
  });
  const rows = await mark(cwd, 'c.zip');
  expect(Object.values<Student>(rows).map(({ status }) => status)).toEqual(['marked', 'not-run']);
});

test.each([
  ['class', 'give --out DIR'],
  ['class --out class/marks', 'must stay as it is'],
  ['missing.zip --out marks', 'missing.zip: error: cannot read it'],
  ['bad.zip --out marks', 'bad.zip: error: this archive is damaged'],
  ['class --out marks --against Huntr', 'did you mean Hunter?'],
  ['class --out marks --exercise bad.txt', 'bad.txt:2: error: there is no built-in type "Huntr"'],
  ['class --out marks --exercise cave.txt', 'use robotwar wumpus mark'],
  ['class --out marks --full 90', 'such as 0.6 or 60%'],
  ['class --out marks --zero Hunter --full RoboCop', 'must be above'],
])('refuses mark %s', async (words, message) => {
  const cwd = folderWith({
    'class/a.ts': HUNTER,
    'bad.zip': 'x',
    'bad.txt': '\nagainst: Huntr',
    'cave.txt': 'rules: uci',
  });
  expect(await runCommand(['mark', ...words.split(' '), ...QUICK], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(join(cwd, 'class'))).toEqual(['a.ts']);
});
