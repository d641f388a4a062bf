import { runInThisContext } from 'node:vm';
import { playGame, randomWorld } from '@robotwar/wumpus';
import { describe, expect, test } from 'vitest';
import { sandboxedAgent } from '../dist/agents.js';
import { HOOKS_OF, misspeltHooks, sandboxedRobots, trustedRobots } from '../dist/index.js';
import { APART, eventsOf, faultsIn, firing, programOf, saidIn, sandboxed } from './battles.ts';

const HOST = {
  labels: ['Mine.ts'],
  evaluate: (code: string) => runInThisContext(code, { filename: 'Mine.ts' }),
  importOther: () => undefined,
};
const LOADERS = {
  sandboxed: (code: string) => sandboxed(code, APART),
  trusted: async (code: string) => trustedRobots(programOf(code), HOST),
};
const agentThat = (body: string) =>
  `import { Agent, draw } from '@robotwar/wumpus';\nexport class Mine extends Agent {\nprocess() {\n${body}\n}\n}`;
const play = async (body: string, marks?: boolean) =>
  playGame({
    world: randomWorld('course', 1),
    agent: (await sandboxedAgent(programOf(agentThat(body)))).agent,
    marks,
  });

describe.each(Object.entries(LOADERS))('%s code', (_, load) => {
  const eventsFor = async (code: string) => eventsOf(await load(code), APART);

  test.each([
    ['this.fier(1, 0);', 'TypeError: there is no method fier(); did you mean fire()? (Mine.ts:4)'],
    [
      'this.say(1);\nthis.random.pik([1]);',
      'TypeError: there is no method pik(); did you mean pick()? (Mine.ts:5)',
    ],
    [
      'this.shoot(1, 0);',
      'TypeError: there is no method shoot(); did you mean fire()? (Mine.ts:4)',
    ],
    ['this.walk(1, 0);', 'TypeError: there is no method walk(); did you mean move()? (Mine.ts:4)'],
    ['this.fill(1, 0);', 'TypeError: there is no method fill(); did you mean fire()? (Mine.ts:4)'],
    ['[].length();', 'TypeError: length is not a method: write it without () (Mine.ts:4)'],
    ['this.random();', 'TypeError: random is not a method: write it without () (Mine.ts:4)'],
    ["throw 'oops';", 'oops (Mine.ts:4)'],
    ['this.randm.below(3);', 'TypeError: there is no randm; did you mean random? (Mine.ts:4)'],
    [
      'this.move(1, 0);',
      'TypeError: move() comes from MovingRobot, which this class does not inherit (Mine.ts:4)',
    ],
  ])('is told of %j', async (code, message) => {
    expect(faultsIn(await eventsFor(firing(code)))[0]).toBe(message);
  });

  test.each([
    ['static weapon = 3;', /Mine.ts:4: error: .*Mine.weapon.shots must be/],
    ['async onMove() {}', /Mine.ts:4: error: .*must not be async/],
    ["static upgrade = 'Foo';", /Mine.ts:4: error: .*unknown type "Foo"/],
  ])('is refused at the line of %j', async (member, message) => {
    const code = `import { RoboCop } from '@robotwar/core';\nexport class Mine extends RoboCop {\nn = 0;\n${member}\n}`;
    await expect(load(code)).rejects.toThrow(message);
  });

  test('draws without a change to its battle, whatever the drawing does', async () => {
    const drawing = (marks: string) =>
      `import { draw } from '@robotwar/core';${firing(`draw(this, () => ${marks}); this.say(this.random.below(99));`)}`;
    const plain = saidIn(await eventsFor(drawing('[]')));
    const events = await eventsFor(
      drawing(
        "[{ x: 1, y: 2, colour: 'red', text: 1 / 3 }, { x: -this.random.below(9) - 1, y: 0 }]",
      ),
    );
    expect(events.find(({ type }) => type === 'draw')).toEqual({
      type: 'draw',
      robot: 0,
      marks: [{ x: 1, y: 2, colour: 'red', text: '0.33' }],
    });
    expect(saidIn(events)).toEqual(plain);

    const wrong = await eventsFor(drawing("[{ x: 0, y: 0, colour: 'pink' }]"));
    expect([saidIn(wrong)[0], faultsIn(wrong)]).toEqual([
      expect.stringContaining("draw: a mark's colour is red"),
      [],
    ]);
  });
});

test('drawing has fuel of its own, and an end', async () => {
  const work = 'for (let i = 0; i < 200000; i++);';
  const drawing = (body: string) =>
    LOADERS.sandboxed(`import { draw } from '@robotwar/core';${firing(body)}`);
  expect(
    faultsIn(
      eventsOf(await drawing(`draw(this, () => { ${work.repeat(2)} return []; }); ${work}`), APART),
    ),
  ).toEqual([]);
  expect(faultsIn(eventsOf(await drawing(work.repeat(3)), APART))[0]).toContain('endless loop');
  expect(
    faultsIn(eventsOf(await drawing('for (;;) draw(this, []);'), APART.replace('10', '1')))[0],
  ).toContain('endless loop');
});

test.each([
  ['// Wait.\n\nwhile (true) {}', 6],
  ['this.say(1);\nlet n = 0;\nfor (;;) {\n}', 6],
  ['while (true) {\nMath.abs(1);\n}', /[45]/],
])('an endless loop is marked at its line: %j', async (code, line) => {
  const [fault] = faultsIn(eventsOf(await LOADERS.sandboxed(firing(code)), APART));
  expect(/Mine.ts:(\d+)/.exec(fault!)![1]).toMatch(line instanceof RegExp ? line : String(line));
});

test('a misspelt hook is a warning, or the cause of the error, at its own line', async () => {
  const heirOf = (parent: string) =>
    programOf(
      `import { ${parent} } from '@robotwar/core';\nexport class Mine extends ${parent} {\nonHit() {}\nonmove(): void { this.onHit(); }\n}`,
    );
  expect(misspeltHooks(heirOf('RoboCop'), HOOKS_OF.robot)).toMatchObject([
    { diagnostic: { line: 4, message: 'nothing calls onmove()', hint: 'did you mean onMove()?' } },
  ]);
  await expect(sandboxedRobots(heirOf('MovingRobot'))).rejects.toThrow(
    /Mine.ts:4: error: Mine has no onMove/,
  );
});

test("an agent's wrong answer is found at its line, and its marks are kept by move", async () => {
  expect((await play("this.say(1);\nreturn 'up';")).fault!.message).toMatch(
    /returned "up".*\(Mine.ts:5\)$/,
  );
  const body = "draw(this, () => [{ x: 0, y: 1, text: 'safe' }]); return 'climb';";
  expect((await play(body)).drawings).toEqual([{ move: 0, marks: [{ x: 0, y: 1, text: 'safe' }] }]);
  expect((await play(body, false)).drawings).toEqual([]);
});

test.each([
  ['this.shoot();', /no method shoot\(\); an agent acts by returning a word from process\(\)/],
  ['this.move(1, 0);', /no method move\(\); an agent acts/],
  ['return this.turn();', /no method turn\(\); an agent acts/],
  ['const percept = {}; percept.smell.x;', /no smell; did you mean stench\?/],
])("an agent is not told of a robot's methods: %j", async (body, message) => {
  expect((await play(body)).fault!.message).toMatch(message);
});
