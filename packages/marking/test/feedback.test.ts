import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { markClass, writeMarks } from '@robotwar/marking';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { classOf, PLAIN, QUICK } from './classes.ts';
import { heirOf } from './downloads.ts';

async function pagesFor(code, options) {
  const path = classOf({ ann: { 'src/Mine.ts': code } });
  const out = join(path, '../marks');
  writeMarks(await markClass(path, options), out);
  const read = (name) => readFileSync(join(out, name), 'utf8');
  const zipped = unzipSync(readFileSync(join(out, 'feedback.zip')))['ann/index.html'];
  const student = read('students/ann/index.html');
  expect(strFromU8(zipped) === student, 'the page in feedback.zip is the same').toBe(true);
  return { student, teacher: read('index.html') };
}

const gamesIn = (page) =>
  [...page.matchAll(/<script type="application\/json">(.*?)<\/script>/g)].map(([, json]) =>
    JSON.parse(json),
  );

test("a robot's page keeps its warnings, and holds its games with the robot selected", async () => {
  const said = '</script>\u2028é';
  const code = heirOf(
    'RoboCop',
    `onmove() {}\nonFire() { throw new Error(${JSON.stringify(said)}); }`,
  );
  const { student, teacher } = await pagesFor(code, { ...QUICK, ...PLAIN });
  expect(student).toMatch(/src\/Mine.ts:\d+: warning: nothing calls onmove\(\)[^<]*onMove\(\)\?/);
  expect(teacher).toContain('nothing calls onmove()');
  const games = gamesIn(student);
  expect(games).toHaveLength(3);
  for (const { replay, follow } of games) {
    expect(JSON.parse(replay.split('\n')[0]).scenario.robots[follow].type).toBe('Mine');
    expect(replay).toContain(said);
  }
});

test("an agent's page tells what a fault has cost", async () => {
  const code = `import { Agent } from '@robotwar/wumpus';
export class Mine extends Agent {
  moves = 0;
  process() { return ++this.moves < 5 ? 'left' : 'up'; }
}`;
  const options = { game: 'wumpus', rules: 'textbook', worlds: 3, zero: '0', full: '9', seed: 1 };
  const { student } = await pagesFor(code, { ...options, jobs: 1 });
  expect(student).toContain('Score: -1004, which is -4 for the game and -1000 for the fault.');
  expect(gamesIn(student)[0]).toMatchObject({
    rules: 'textbook',
    actions: ['left', 'left', 'left', 'left'],
    fault: expect.stringContaining('"up"'),
  });
});
