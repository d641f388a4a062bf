import { RoboCop } from '@robotwar/core';
import { choosePlayer, measure, parseExercise, resolveTask } from '@robotwar/exercises';
import { measureMark } from '@robotwar/exercises/internal/players';
import { compile, sandboxedRobots } from '@robotwar/sandbox';
import { Agent, type Percept } from '@robotwar/wumpus';
import { expect, test } from 'vitest';

const taskOf = (text: string, options = {}) =>
  resolveTask(parseExercise(text, 'week.txt'), { seed: 1, ...options });
const robots = (body: string) =>
  sandboxedRobots(
    compile({ path: 'Mine.ts', content: `import * as war from '@robotwar/core';\n${body}` }),
  );

test.each([
  [
    'title: a\nagainst: Huntr',
    /week.txt:2: error: there is no built-in type "Huntr"; did you mean/,
  ],
  ['title: a\nagainst: Rival.ts', /week.txt:2: error: Rival.ts is a file, which cannot be read/],
  ['title: a\n[chassis]\nshots: 1\nrang: 2', /week.txt:4:1: error/],
  ['rules: uci\nzero: 60 %', /week.txt:2: error: a score here is in points/],
  ['title: a\nfull: 60', /week.txt:2: error: a score here is a share/],
  ['title: a\nrules: holder', /week.txt:2: error: the rules are/],
  ['title: a\nsize: 1', /week.txt:2: error: a cave has/],
  ['rules: uci\nforbid: Hunter', /week.txt:2: error: there is no built-in agent/],
])('the mistake in %j is named at its line', async (text, message) => {
  await expect(taskOf(text)).rejects.toThrow(message);
});

test('an option overrides the exercise, unless it is undefined', async () => {
  const task = await taskOf('rounds: 7\nlives: 2', { rounds: 3, lives: undefined });
  expect(task).toMatchObject({ rounds: 3, lives: 2 });
});

test('the most derived robot that is admitted plays, whatever the comments say', async () => {
  const code = await robots(`
    export class Base extends war.RoboCop {}
    export class Heir extends Base {} // class Base extends Heir {
    export class Plain extends war.RoboCop {}
    export class Strong extends war.UltimateRobot {}`);
  const task = await taskOf('rounds: 1');
  expect(choosePlayer(code, task)).toMatchObject({ name: 'Heir', refusal: null });
  const strong = choosePlayer(code, task, 'Strong');
  expect(strong.refusal).toMatch(/^Strong: its chassis/);
  await expect(measure(strong, task)).rejects.toThrow('not admitted');
});

test('a robot that builds on a forbidden type is refused', async () => {
  const code = await robots('class Mid extends war.Seeker {}\nexport class Mine extends Mid {}');
  expect(choosePlayer(code, await taskOf('forbid: seeker')).refusal).toContain('builds on Seeker');
});

test('a budget in the sandbox ends at the same game each time', async () => {
  const code = await robots(
    'export class Mine extends war.RoboCop { onMove() { for (let i = 0; i < 1e5; i++); } }',
  );
  const task = await taskOf('against: Madbot\nrounds: 20\nbudget: 1');
  const { stopped, scores } = await measure(choosePlayer(code, task), task);
  expect(stopped).toMatch(/used up its budget of 1 s after \d+ of 40 games/);
  expect(await measure(choosePlayer(code, task), task)).toMatchObject({ stopped, scores });
});

test("a program's budget goes by the work that it reports", async () => {
  let worlds = 0;
  class Leaver extends Agent {
    process() {
      worlds++;
      return 'climb' as const;
    }
  }
  const task = await taskOf('rules: textbook\nworlds: 10\nbudget: 3');
  const code = { agent: () => new Leaver(), workSeconds: () => 100 + worlds };
  const { scores } = await measure(choosePlayer(code, task), task);
  expect(scores).toEqual([-1, -1, -1, -1, ...new Array(6).fill(-1000)]);
  const sleeper = { ...code, workSeconds: () => 0, idleSeconds: () => worlds };
  expect(await measure(choosePlayer(sleeper, task), task)).toMatchObject({
    scores,
    cutByClock: true,
  });
});

test.each(['against: Madbot\nrounds: 3', 'rules: textbook\nworlds: 5'])(
  'in %j a game that the clock cuts short is played again, once',
  async (text) => {
    const task = await taskOf(text);
    function resultWith(isCut: (call: number) => boolean) {
      let [calls, cuts] = [0, 0];
      function work() {
        if (!isCut(++calls)) return;
        cuts++;
        throw new Error('too late');
      }
      class Mine extends RoboCop {
        override onLook() {
          work();
          super.onLook();
        }
      }
      const agent = () =>
        Object.assign(Object.create(Agent.prototype), { process: () => (work(), 'climb') });
      const code = task.game === 'robots' ? { types: { Mine } } : { agent };
      return measure(choosePlayer({ ...code, clockCuts: () => cuts }, task), task);
    }
    const { scores } = await resultWith(() => false);
    expect(await resultWith((call) => call === 2)).toMatchObject({
      scores,
      faults: 0,
      cutByClock: false,
    });
    expect(await resultWith(() => true)).toMatchObject({ cutByClock: true });
  },
);

test('an agent learns between the tries of a world', async () => {
  class Learner extends Agent {
    isWary = false;
    process({ bump }: Percept) {
      return this.isWary ? 'climb' : bump ? 'left' : 'forward';
    }
    override gameOver() {
      this.isWary = true;
    }
  }
  const agent = () => new Learner();
  const task = await taskOf('rules: textbook\nworlds: 30\ntries: 4');
  const { score, games } = await measure(choosePlayer({ agent }, task), task);
  expect(games).toBe(120);
  const once = { ...task, tries: 1 };
  const first = await measure(choosePlayer({ agent }, once), once);
  expect(score).toBeCloseTo((first.score - 3) / 4, 9);
});

test('a score has a mark only where the exercise names a baseline', async () => {
  const markIn = async (text: string) => measureMark(0.5, 'first', await taskOf(text));
  expect(await markIn('zero: 40 %\nfull: 90 %')).toBe(20);
  expect(await markIn('zero: 0\nfull: Madbot\nagainst: Madbot\nrounds: 2')).toBe(100);
  expect(await markIn('rounds: 2')).toBeNull();
});
