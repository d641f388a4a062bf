import { expect, test } from 'vitest';
import { resolveTask } from '../task/resolve-task.ts';
import { parseScore } from './exercise.ts';
import { parseExercise } from './parse-exercise.ts';

const TEXT = `title: Week 3: C# is not #1
against: RoboCop, Hunter   # both
rounds: 1,000
goal: 60 %

[brief]
Beat them.

# All of them.
[starter]
export class Mine {}
[arena]
M by N: 9 7
steps: 50
`;

test('reads settings and sections', async () => {
  const exercise = parseExercise(TEXT, 'a.txt');
  expect(exercise).toMatchObject({
    game: 'robots',
    title: 'Week 3: C# is not #1',
    against: ['RoboCop', 'Hunter'],
    rounds: 1000,
    goal: '60 %',
    brief: 'Beat them.\n\n# All of them.',
    starters: { ts: 'export class Mine {}\n' },
  });
  const task = await resolveTask(exercise, { seed: 1 });
  expect(task).toMatchObject({ arena: { width: 9, height: 7, steps: 50 } });
});

test.each([
  ['Notepad', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  [
    'capitals and equals signs',
    TEXT.replace('against:', 'Against =').replace('[brief]', ' [ Brief ] '),
  ],
  [
    'a repeated line',
    TEXT.replace(
      ', Hunter   # both\nrounds: 1,000\ngoal: 60 %\n',
      '\nagainst: "Hunter"\nrounds 1000\ngoal: 60 %',
    ),
  ],
  ['a colon after a heading', TEXT.replace('[arena]', '[arena]:')],
  ['a comment after a heading', TEXT.replace('[arena]', '[arena] # small')],
  ['a plural', TEXT.replace('[starter]', '[Starters]')],
  ['text after a heading', TEXT.replace('[brief]\n', '\n[brief] ')],
])('%s changes nothing', (_, text) => {
  expect({ ...parseExercise(text, 'a.txt'), lines: 0 }).toEqual({
    ...parseExercise(TEXT, 'a.txt'),
    lines: 0,
  });
});

test.each([
  ['title: a\nrouns: 3', /a.txt:2: error: there is no setting "rouns"[^]*did you mean rounds/],
  ['rounds: many', /a.txt:1: error: rounds is a whole number/],
  ['rounds: 1\nrounds: 2', /a.txt:2: error: line 1 has set this already/],
  ['rules: uci\nagainst: Hunter', /a.txt:2: error: this is for another game than line 1/],
  ['chassis: RoboCop\n[chassis]\nshots: 1', /a.txt:2: error: line 1 has set/],
  ['[brief]\nWin.\n[chasis]\nshots: 1', /a.txt:3: error: there is no section[^]*mean \[chassis\]/],
  ['[notes]\nSome text', /^a.txt:1: error: there is no section \[notes\](?![^]*:2:)/],
  ['[chassis] RoboCop', /a.txt:1: error: \[chassis\] has text after it/],
  ['[starter rust]\nfn main() {}', /a.txt:1: error[^]*\[starter cpp\]/],
  ['[starter]\n#include <a>\n[starter c++]\n', /a.txt:3: error: line 1 has set/],
  ['[brief]\nWin.\nagainst: Hunter, Seeker', /a.txt:3: error: this looks like the setting against/],
  ['goal: 50%\n[hint]\nLook.\nGoal = 60 %', /a.txt:4: error[^]*move it above line 2/],
  ['[starter]\nexport class A {}\nrounds: 5', /a.txt:3: error: this looks like the setting/],
  ['[arena]\nM by N: 5 5\nsteps: 9\nlives: 1', /a.txt:4: error: this looks like the setting/],
  ['seed: 4', /give --seed/],
  ['# nothing', /sets nothing/],
])('refuses %j', (text, message) => {
  expect(() => parseExercise(text, 'a.txt')).toThrow(message);
});

test('text and code may resemble settings and headings', () => {
  const brief = 'Goal: 60 %\nRules: no looking back\nHint: look\n[Example]\nAgainst: anyone.';
  const py = 'from robotwar import *\ntries = 3\nclass A:\n    size: 4\n    [hit]\n';
  const exercise = parseExercise(`goal: 60 %\n[brief]\n${brief}\n[starter]\n${py}`, 'a.txt');
  expect(exercise).toMatchObject({ brief, starters: { py } });
  expect(exercise.tries).toBeUndefined();
});

test.each([
  ['[starter]\n// Week 3\n#include "robotwar.h"', 'cpp'],
  ['[starter]\n```python\nx = 1\n```', 'py'],
  ['[starter]\npublic class MyAI extends Agent {}', 'java'],
  ["[starter]\nimport { RoboCop } from '@robotwar/core';", 'ts'],
  ['[Starter: C++]\nclass Mine;', 'cpp'],
])('the starter of %j is in %s', (text, language) => {
  expect(Object.keys(parseExercise(text, 'a.txt').starters!)).toEqual([language]);
});

test('a hint may be worded for one language', () => {
  const exercise = parseExercise('[hints]\nLook.\n[hint python]\nself.look()', 'a.txt');
  expect(exercise).toMatchObject({ hint: 'Look.', hints: { py: 'self.look()' } });
});

test('scores', () => {
  const texts = ['60%', '0,6', '.6', '-12.5', '1,000', 'Hunter', 'v2.ts'];
  expect(texts.map(parseScore)).toEqual([0.6, 0.6, 0.6, -12.5, undefined, undefined, undefined]);
});
