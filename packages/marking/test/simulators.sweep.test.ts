import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { markClass, writeMarks } from '@robotwar/marking';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { classOf, said } from './classes.ts';

const SIMULATOR = readFileSync(new URL('../../../test/simulator/simulator.cpp', import.meta.url));
const simulator = (words: string) => ({
  'src/main.cpp': `#define SWITCHES "${words}"\n${SIMULATOR}`,
});
const printing = (text: string) => ({
  'a.cpp': `#include <cstdio>\nint main() { puts("${text}"); }`,
});
const OPTIONS = { game: 'robots', simulators: true, seed: 1, jobs: 1 } as const;
const exerciseWith = (text: string) => join(folderWith({ 'task.txt': text }), 'task.txt');

test('a simulator gets the weighted share of the rules that it keeps', async () => {
  const download = classOf({
    Ann: { ...simulator('logs'), 'old/try.cpp': 'int main() {}' },
    Ben: simulator('own-cell from-1'),
    Cem: printing('@field 40 50\\n@end'),
    Dan: printing('Robot War'),
    Eva: { 'main.cpp': 'int main() { oops; }' },
    Fay: { 'notes.md': 'Sorry' },
  });
  const exercise = exerciseWith('edition: 2024\nweights: shots 4, order=0\nreading: origin=0\n');
  const marks = await markClass(download, { ...OPTIONS, exercise });
  const [ann, ben, cem, dan, eva, fay] = marks.students;
  expect(ann).toMatchObject({ status: 'marked', mark: 100, findings: [], attention: [] });
  expect(ann!.candidates).toMatchObject([{ path: ann!.path, status: 'marked', score: 1 }]);
  expect(ann!.reason).toBe('src/main.cpp counts, and not old/try.cpp');
  expect(ben!.findings!.map(({ rule }) => rule).sort()).toEqual(['field', 'shots']);
  // Of a weight of 14, field has 1 and shots 4.
  expect(ben).toMatchObject({ mark: 64.3, similarTo: ['Ann'] });
  expect(cem).toMatchObject({ status: 'marked', mark: 0, attention: said('never came up') });
  expect(dan).toMatchObject({ status: 'not-run', mark: null, attention: said('prints no trace') });
  expect(eva).toMatchObject({ status: 'does-not-load', mark: 0, attention: said('main.cpp:1') });
  expect(fay).toMatchObject({ status: 'no-code', mark: 0 });

  const out = join(folderWith({}), 'marks');
  writeMarks(marks, out);
  const feedback = readFileSync(join(out, 'students/Ben/index.html'), 'utf8');
  expect(feedback).toContain('its own cell');
  expect(feedback).toMatch(/robotwar referee \. --scenario \S+ --seed 1 .*--reading origin=0/);
});

test.each([
  ['title: A\nweights: shoots 2', true, 'task.txt:2: error: "shoots 2" is not a rule'],
  ['reading: lives=5', true, 'task.txt:1: error: "lives=5" is no reading'],
  ['team: 2', true, 'team is for robots'],
  ['against: RoboCop', true, 'against is for robots'],
  ['weights: shots 2', false, 'need mark --simulators'],
])('the exercise "%s" is refused', async (text, simulators, message) => {
  const options = { ...OPTIONS, simulators, exercise: exerciseWith(text) };
  await expect(markClass(classOf({ Ann: printing('') }), options)).rejects.toThrow(message);
});
