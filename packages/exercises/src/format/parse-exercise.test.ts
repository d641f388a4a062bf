import { expect, test } from 'vitest';
import { arenaOf, chassisOf } from '../task/duel-task.ts';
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

test('reads settings and sections', () => {
  const exercise = parseExercise(TEXT, 'a.txt');
  expect(exercise).toMatchObject({
    game: 'robots',
    title: 'Week 3: C# is not #1',
    against: ['RoboCop', 'Hunter'],
    rounds: 1000,
    goal: '60 %',
    brief: 'Beat them.\n\n# All of them.',
    starter: 'export class Mine {}\n',
  });
  expect(arenaOf(exercise)).toMatchObject({ width: 9, height: 7, steps: 50 });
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
  ['seed: 4', /give --seed/],
  ['# nothing', /sets nothing/],
])('refuses %j', (text, message) => {
  expect(() => parseExercise(text, 'a.txt')).toThrow(message);
});

test("a mistake in a section names the exercise's own line", () => {
  const exercise = parseExercise('title: a\n[chassis]\nshots: 1\nrang: 2', 'a.txt');
  expect(() => chassisOf(exercise, 'first')).toThrow(/a.txt:4:1: error/);
});

test('scores', () => {
  const texts = ['60%', '0,6', '.6', '-12.5', '1,000', 'Hunter', 'v2.ts'];
  expect(texts.map(parseScore)).toEqual([0.6, 0.6, 0.6, -12.5, undefined, undefined, undefined]);
});
